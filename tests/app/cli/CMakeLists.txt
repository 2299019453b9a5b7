lifeboat_test(cli USES lifeboat_formats)
add_dependencies(test_cli lifeboat-cli)
target_compile_definitions(test_cli PRIVATE LIFEBOAT_CLI="$<TARGET_FILE:lifeboat-cli>"
    RELEASED_FOLDER="${PROJECT_SOURCE_DIR}/tests/released")
