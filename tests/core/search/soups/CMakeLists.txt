lifeboat_test(soups USES lifeboat_soups)
target_compile_definitions(test_soups PRIVATE SHARED_FOLDER="${PROJECT_SOURCE_DIR}/../shared"
    RELEASED_FOLDER="${PROJECT_SOURCE_DIR}/tests/released")
