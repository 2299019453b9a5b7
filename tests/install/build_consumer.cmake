# Installs the library, builds the program in consumer/ against it alone, and checks what it prints.
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE
        COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${scratch})
run(${CMAKE_COMMAND} --install ${build} --component library --prefix ${scratch}/installed)
# Moved, to show that no path is built in.
file(RENAME ${scratch}/installed ${scratch}/prefix)
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/consumer -B ${scratch}/build -G ${generator}
    -DCMAKE_PREFIX_PATH=${scratch}/prefix -DCMAKE_CXX_COMPILER=${compiler}
    "-DCMAKE_CXX_FLAGS=${flags}")
run(${CMAKE_COMMAND} --build ${scratch}/build)
run(${scratch}/build/consumer)
if(NOT output MATCHES "^\\.#\\.\\.\n\\.#\\.\\.\n\\.#\\.\\.\n+$")
    message(FATAL_ERROR "The blinker did not turn:\n${output}")
endif()
