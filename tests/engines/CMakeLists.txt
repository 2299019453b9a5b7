lifeboat_test(engines USES lifeboat_engines)
