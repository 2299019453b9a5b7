lifeboat_library(render USES lifeboat_painter Qt6::Gui)
