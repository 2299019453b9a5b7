find_package(GIF REQUIRED)
find_package(PNG REQUIRED)

# No Qt here: loading QtGui would slow every start of the command line.
lifeboat_library(export USES lifeboat_analysis lifeboat_engines lifeboat_formats lifeboat_painter)
target_link_libraries(lifeboat_export PRIVATE GIF::GIF PNG::PNG)
