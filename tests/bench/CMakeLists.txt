# Built only by scripts/bench.
add_executable(lifeboat-containers EXCLUDE_FROM_ALL containers.cpp)
target_link_libraries(lifeboat-containers PRIVATE lifeboat_engines)
