lifeboat_test(model USES lifeboat_model lifeboat_formats)
