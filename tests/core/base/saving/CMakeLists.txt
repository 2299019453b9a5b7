lifeboat_test(saving USES lifeboat_saving)
