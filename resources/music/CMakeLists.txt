# The Ogg files are kept in the repository. The target `music` makes them again, with oggenc.
add_executable(compose EXCLUDE_FROM_ALL compose.cpp synthesiser.cpp)
set_target_properties(compose PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_custom_target(music)
file(GLOB scores CONFIGURE_DEPENDS *.score)
foreach(score IN LISTS scores)
    cmake_path(REPLACE_EXTENSION score ogg OUTPUT_VARIABLE ogg)
    add_custom_command(TARGET music POST_BUILD
        COMMAND compose ${score} piece.raw
        COMMAND oggenc --quiet --raw --quality 2 --serial 1 --output ${ogg} piece.raw)
endforeach()
