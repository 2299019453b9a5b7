find_package(CLI11 REQUIRED)
lifeboat_library(cli FOLDERS quick support USES lifeboat_analysis lifeboat_formats Threads::Threads)
target_link_libraries(lifeboat_cli PRIVATE CLI11::CLI11)
target_compile_definitions(lifeboat_cli PRIVATE LIFEBOAT_VERSION="${PROJECT_VERSION}")

lifeboat_library(cli_commands FOLDERS commands findings USES
    lifeboat_cli
    lifeboat_collisions
    lifeboat_export
    lifeboat_library
    lifeboat_script
    lifeboat_reverse
    lifeboat_soups)

# main.cpp says why there is a module.
add_library(lifeboat-commands MODULE commands/main.cpp)
target_link_libraries(lifeboat-commands PRIVATE lifeboat_cli_commands)
target_link_options(lifeboat-commands PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(lifeboat-commands PROPERTIES PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The program in the build folder finds the module wherever it is copied to, and the one to install
# looks in its own prefix. If CMake rewrote one into the other, the first would also search the
# current folder for libraries.
function(lifeboat_front name module_folder)
    add_executable(${name} main.cpp)
    target_link_libraries(${name} PRIVATE lifeboat_cli)
    target_compile_definitions(${name} PRIVATE
        LIFEBOAT_COMMANDS_MODULE="$<TARGET_FILE_NAME:lifeboat-commands>")
    if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
        # The newer kind of search path does not reach a dlopen that a sanitizer passes on.
        target_link_options(${name} PRIVATE LINKER:--disable-new-dtags)
    else()
        # Loading these would be a third of the start. No C++ object passes to the module.
        target_link_options(${name} PRIVATE -static-libstdc++ -static-libgcc)
    endif()
    set_target_properties(${name} PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "${module_folder}")
    add_dependencies(${name} lifeboat-commands)
endfunction()

include(GNUInstallDirs)
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
lifeboat_front(lifeboat-cli "$ORIGIN;${PROJECT_BINARY_DIR}/bin")
lifeboat_front(lifeboat-cli-to-install "$ORIGIN/${to_libraries}/lifeboat")
set_target_properties(lifeboat-cli-to-install PROPERTIES OUTPUT_NAME lifeboat-cli
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(lifeboat-cli lifeboat-cli-to-install)
