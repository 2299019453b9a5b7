lifeboat_test(rules USES lifeboat_rules)
