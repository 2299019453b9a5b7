lifeboat_test(export USES lifeboat_export Qt6::Svg)
