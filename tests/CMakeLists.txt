find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_subdirectory(support)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/CMakeLists.txt$" "")
list(FILTER suites EXCLUDE REGEX "/support$")
foreach(suite IN LISTS suites)
    add_subdirectory(${suite})
endforeach()
