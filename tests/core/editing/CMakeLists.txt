lifeboat_test(editing USES lifeboat_editing)
