lifeboat_library(theme FLAT USES lifeboat_rules)
add_subdirectory(painter)
add_subdirectory(export)
add_subdirectory(screen)
