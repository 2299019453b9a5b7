lifeboat_test(pattern)
