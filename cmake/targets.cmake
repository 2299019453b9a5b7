# lifeboat_library(NAME [MOC] [FLAT] [FOLDERS folder...] USES target...)
#
# Makes the current folder the static library lifeboat_NAME. FLAT leaves subfolders out, and FOLDERS
# takes only those.
function(lifeboat_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;FLAT" "" "FOLDERS;USES")
    if(arg_FOLDERS)
        list(TRANSFORM arg_FOLDERS APPEND /*)
        file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    elseif(arg_FLAT)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(lifeboat_${name} STATIC ${sources})
    target_link_libraries(lifeboat_${name} PUBLIC ${arg_USES})
    set_target_properties(lifeboat_${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# lifeboat_test(NAME USES target...)
#
# Makes the current folder's Qt Test classes the program test_NAME, and registers it with CTest.
function(lifeboat_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE lifeboat_test_support ${arg_USES})
    set_target_properties(test_${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_test(NAME ${name} COMMAND test_${name})
    set(lists suppressions=${PROJECT_SOURCE_DIR}/tests/support)
    set(environment LSAN_OPTIONS=${lists}/leaks.supp TSAN_OPTIONS=${lists}/threads.supp
        QTEST_FUNCTION_TIMEOUT=1500000) # The sanitizers make some tests thirty times slower.
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "${environment}")
endfunction()
