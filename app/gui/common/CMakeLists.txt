lifeboat_library(gui_common MOC USES lifeboat_formats lifeboat_model lifeboat_theme Qt6::Svg Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(lifeboat_gui_common icons
    PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

# Desktops that have D-Bus tell their light or dark setting through it.
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
if(TARGET Qt6::DBus)
    target_link_libraries(lifeboat_gui_common PUBLIC Qt6::DBus)
endif()
