lifeboat_library(pattern)
