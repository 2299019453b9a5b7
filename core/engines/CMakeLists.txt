lifeboat_library(engines USES lifeboat_rules Threads::Threads)
target_include_directories(lifeboat_engines PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include)
