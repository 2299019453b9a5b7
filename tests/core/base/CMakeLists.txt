lifeboat_test(base USES lifeboat_base)
