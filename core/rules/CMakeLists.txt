lifeboat_library(rules USES lifeboat_pattern)
