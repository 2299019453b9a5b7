lifeboat_library(loading USES lifeboat_base ${CMAKE_DL_LIBS})
