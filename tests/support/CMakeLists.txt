lifeboat_library(test_support USES lifeboat_pattern Qt6::Test Qt6::Widgets)
