lifeboat_test(analysis USES lifeboat_analysis lifeboat_library)
target_compile_definitions(test_analysis PRIVATE SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
