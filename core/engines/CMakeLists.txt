lifeboat_library(engines USES lifeboat_rules Threads::Threads)
