cmake_minimum_required(VERSION 3.25)
project(Lifeboat VERSION 1.0.0 DESCRIPTION "An editor for Conway's Game of Life" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow)
# Position-independent code would otherwise never inline a function that another file can see.
add_compile_options(-fno-semantic-interposition)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Multimedia Svg Widgets)
include(cmake/targets.cmake)

find_program(ccache ccache)
if(ccache AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${ccache})
endif()

# An include names its folder, counted from one of these. scripts/lint checks its direction.
include_directories(core app app/gui)

set(folders base pattern rules engines families formats analysis picture library model document editing
    lessons search script)
list(TRANSFORM folders PREPEND core/)
list(APPEND folders app/cli app/gui)
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
include(cmake/install.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
