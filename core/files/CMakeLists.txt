lifeboat_library(files USES lifeboat_pattern Qt6::Core)
