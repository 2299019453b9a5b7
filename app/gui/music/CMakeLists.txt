lifeboat_library(gui_music MOC USES lifeboat_gui_common Qt6::Multimedia Qt6::Widgets)

set(music ${PROJECT_SOURCE_DIR}/resources/music)
file(GLOB pieces CONFIGURE_DEPENDS ${music}/*.ogg)
qt_add_resources(lifeboat_gui_music music PREFIX /music BASE ${music} OPTIONS --no-compress
    FILES ${pieces})
add_subdirectory(${music} compose)
