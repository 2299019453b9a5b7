lifeboat_library(pattern USES lifeboat_base)
