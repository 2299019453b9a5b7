# Built only by scripts/bench.
add_executable(lifeboat-window-bench EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(lifeboat-window-bench PRIVATE lifeboat_gui)
