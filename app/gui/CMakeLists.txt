foreach(part common music panels/library panels/analysis dialogs)
    add_subdirectory(${part})
endforeach()

# The canvas, the tools and the window lean on each other, and make one library.
set(folders commands files tools view window)
list(TRANSFORM folders APPEND /* OUTPUT_VARIABLE globs)
file(GLOB sources CONFIGURE_DEPENDS ${globs})
add_library(lifeboat_gui STATIC ${sources})
target_link_libraries(lifeboat_gui PUBLIC
    lifeboat_document lifeboat_editing lifeboat_render
    lifeboat_gui_analysis lifeboat_gui_common lifeboat_gui_dialogs lifeboat_gui_library
    lifeboat_gui_music)
set_target_properties(lifeboat_gui PROPERTIES AUTOMOC ON)
if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(lifeboat_gui PRIVATE
        <QCoreApplication> <QDialog> <QLabel> <QMainWindow> <QMenu> <QPainter> <QTimer>
        <QToolButton> <QVariantAnimation> <QtEvents> <bitset> <deque> <filesystem> <mutex>)
endif()

add_executable(lifeboat main.cpp)
target_link_libraries(lifeboat PRIVATE lifeboat_gui)
target_compile_definitions(lifeboat PRIVATE LIFEBOAT_VERSION="${PROJECT_VERSION}")
