lifeboat_test(document USES lifeboat_document)
