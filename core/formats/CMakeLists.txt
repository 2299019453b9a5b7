find_package(ICU REQUIRED COMPONENTS i18n)
find_package(ZLIB REQUIRED)
# Debian's CMake package for libzip fails unless its command-line tools are installed too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
lifeboat_library(formats USES lifeboat_loading lifeboat_rules lifeboat_saving ZLIB::ZLIB)
target_include_directories(lifeboat_formats SYSTEM PRIVATE ${ICU_INCLUDE_DIRS} ${ZIP_INCLUDE_DIR})

# Each is loaded when it is first needed, by its major version. The package depends on that version.
set(ICU_LIBRARY ${ICU_I18N_LIBRARY})
foreach(name ICU ZIP)
    file(REAL_PATH ${${name}_LIBRARY} file)
    if(NOT file MATCHES "^(.*/lib[^/]+\\.so\\.([0-9]+))[^/]*$")
        message(FATAL_ERROR "A shared library is needed, and ${file} is not one")
    endif()
    target_compile_definitions(lifeboat_formats PRIVATE LIFEBOAT_${name}_LIBRARY="${CMAKE_MATCH_1}")
    set(${name}_major ${CMAKE_MATCH_2} PARENT_SCOPE)
endforeach()
