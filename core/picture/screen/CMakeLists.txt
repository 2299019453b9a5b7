lifeboat_library(render USES lifeboat_theme Qt6::Gui)
