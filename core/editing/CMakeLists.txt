lifeboat_library(editing MOC USES lifeboat_document)
