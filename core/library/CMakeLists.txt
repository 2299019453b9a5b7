lifeboat_library(library MOC USES lifeboat_analysis lifeboat_formats lifeboat_saving Qt6::Core Qt6::Concurrent)

set(base ${PROJECT_SOURCE_DIR}/resources/patterns)
file(GLOB_RECURSE patterns CONFIGURE_DEPENDS ${base}/*.rle)
qt_add_resources(lifeboat_library patterns PREFIX /patterns BASE ${base} FILES ${patterns}
    OPTIONS --no-compress)
