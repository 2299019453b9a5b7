lifeboat_library(theme USES lifeboat_rules)
