# Built only by scripts/bench.
add_executable(lifeboat-containers EXCLUDE_FROM_ALL containers.cpp)
target_link_libraries(lifeboat-containers PRIVATE lifeboat_engines)

add_executable(lifeboat-window-bench EXCLUDE_FROM_ALL stalls.cpp window_bench.cpp)
target_link_libraries(lifeboat-window-bench PRIVATE lifeboat_gui)
