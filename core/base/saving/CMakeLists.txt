lifeboat_library(saving USES lifeboat_base Qt6::Core)
