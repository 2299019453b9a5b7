lifeboat_library(model MOC USES lifeboat_engines Qt6::Core)
