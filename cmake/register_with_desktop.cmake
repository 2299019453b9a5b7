# Run while installing, once the desktop's files are in place; install.cmake sets data_folder,
# program_folder and app_id. A desktop reads only the caches that these tools make.

# A package is staged elsewhere, and its package manager runs the tools.
if(NOT "$ENV{DESTDIR}" STREQUAL "" OR CMAKE_INSTALL_PREFIX MATCHES "/_CPack_Packages/")
    return()
endif()
file(REAL_PATH "${CMAKE_INSTALL_PREFIX}" prefix)
cmake_path(ABSOLUTE_PATH data_folder BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH program_folder BASE_DIRECTORY "${prefix}")

# A desktop ignores a program that is not on its PATH, as ~/.local/bin often is not.
set(entry "${data_folder}/applications/${app_id}.desktop")
if(NOT program_folder MATCHES "[\"`$%\\]")
    file(READ "${entry}" text)
    string(REPLACE "Exec=lifeboat" "Exec=\"${program_folder}/lifeboat\"" text "${text}")
    file(WRITE "${entry}" "${text}")
endif()

function(refresh tool)
    execute_process(COMMAND ${tool} ${ARGN} RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE why)
    if(NOT status EQUAL 0)
        message(WARNING "The desktop may not know Lifeboat's files: ${tool}: ${status} ${why}")
    endif()
endfunction()

refresh(update-mime-database "${data_folder}/mime")
refresh(update-desktop-database "${data_folder}/applications")
# Icons need no cache, but one that is out of date hides them.
if(EXISTS "${data_folder}/icons/hicolor/icon-theme.cache")
    refresh(gtk-update-icon-cache --force --ignore-theme-index "${data_folder}/icons/hicolor")
endif()
