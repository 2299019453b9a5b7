lifeboat_library(gui_music MOC USES lifeboat_gui_common Qt6::Multimedia Qt6::Widgets)

set(music ${PROJECT_SOURCE_DIR}/resources/music)
qt_add_resources(lifeboat_gui_music music PREFIX /music BASE ${music} OPTIONS --no-compress
    FILES ${music}/glider.ogg ${music}/still-life.ogg)
add_subdirectory(${music} compose)
