lifeboat_library(painter USES lifeboat_theme)
