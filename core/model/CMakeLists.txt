lifeboat_library(model MOC USES lifeboat_engines lifeboat_formats lifeboat_files Qt6::Core)
