lifeboat_test(model USES lifeboat_model)
