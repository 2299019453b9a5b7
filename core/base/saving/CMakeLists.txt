lifeboat_library(saving USES lifeboat_base)
