add_test(NAME install COMMAND ${CMAKE_COMMAND}
    -Dbuild=${PROJECT_BINARY_DIR} -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/scratch
    -Dgenerator=${CMAKE_GENERATOR} -Dcompiler=${CMAKE_CXX_COMPILER} "-Dflags=${CMAKE_CXX_FLAGS}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/build_consumer.cmake)
add_test(NAME desktop COMMAND ${CMAKE_COMMAND}
    -Dbuild=${PROJECT_BINARY_DIR} -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/desktop
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_desktop.cmake)
