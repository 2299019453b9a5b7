# Lua's C++ build raises its errors as exceptions, so that they run our destructors.
find_path(LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUA_LIBRARY NAMES lua5.4-c++ lua++5.4 REQUIRED)
lifeboat_library(script USES lifeboat_export lifeboat_library lifeboat_model)
target_link_libraries(lifeboat_script PRIVATE ${LUA_LIBRARY})
# A signal handler reads a thread's variables, which in a module must not be made on first use.
target_compile_options(lifeboat_script PRIVATE -ftls-model=initial-exec)
target_include_directories(lifeboat_script SYSTEM PRIVATE ${LUA_INCLUDE_DIR})

set(base ${PROJECT_SOURCE_DIR}/resources/scripts)
file(GLOB examples CONFIGURE_DEPENDS ${base}/*.lua)
qt_add_resources(lifeboat_script scripts PREFIX /scripts BASE ${base} FILES ${examples})
