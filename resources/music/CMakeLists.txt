# The Ogg files are kept in the repository. The target `music` makes them again, with oggenc.
add_executable(compose EXCLUDE_FROM_ALL compose.cpp)
set_target_properties(compose PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_custom_target(music)
foreach(track still-life glider)
    add_custom_command(TARGET music POST_BUILD
        COMMAND compose ${track} ${track}.raw
        COMMAND oggenc --quiet --raw --raw-rate 32000 --quality 4 --serial 1
            --output ${CMAKE_CURRENT_SOURCE_DIR}/${track}.ogg ${track}.raw)
endforeach()
