# Installs the programs as a user does, and as a package does, and checks what a desktop would read.
set(id org.lifeboat.Lifeboat)

function(install_programs prefix)
    execute_process(COMMAND ${CMAKE_COMMAND} --install ${build} --component programs --prefix ${prefix}
        OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect_text file wanted)
    file(READ ${file} text ${ARGN})
    string(FIND "${text}" "${wanted}" at)
    if(at LESS 0)
        message(FATAL_ERROR "${file} does not hold ${wanted}")
    endif()
endfunction()

file(REMOVE_RECURSE ${scratch})
install_programs("${scratch}/a home/.local")
file(REAL_PATH "${scratch}/a home/.local" local)
expect_text(${local}/share/mime/globs2 "text/x-life-rle:*.rle")
expect_text(${local}/share/mime/globs2 "text/x-life-rule:*.rule")
expect_text(${local}/share/doc/lifeboat/licences/CaDiCaL.txt "Armin Biere")
expect_text(${local}/share/applications/mimeinfo.cache "text/x-life-rle=${id}.desktop")
expect_text(${local}/share/applications/${id}.desktop "Exec=\"${local}/bin/lifeboat\" %F")
# A PNG's header: "IHDR", the width and the height.
expect_text(${local}/share/icons/hicolor/48x48/apps/${id}.png 494844520000003000000030 HEX)
# The command line finds its module in any prefix, and says so if the module is gone.
set(identify ${local}/bin/lifeboat-cli identify lib:pulsar)
execute_process(COMMAND ${identify} OUTPUT_FILE ${scratch}/said.txt COMMAND_ERROR_IS_FATAL ANY)
expect_text(${scratch}/said.txt "every 3 generations")
file(GLOB_RECURSE module ${local}/lifeboat-commands.so)
file(REMOVE ${module})
execute_process(COMMAND ${identify} ERROR_FILE ${scratch}/said.txt)
expect_text(${scratch}/said.txt "cannot be loaded (lifeboat-commands.so")

set(ENV{DESTDIR} ${scratch}/staged)
install_programs(/usr)
expect_text(${scratch}/staged/usr/share/applications/${id}.desktop "Exec=lifeboat %F")
file(GLOB_RECURSE caches ${scratch}/staged/*.cache)
if(caches)
    message(FATAL_ERROR "A package would overwrite the system's caches: ${caches}")
endif()
file(REMOVE_RECURSE ${scratch})
