lifeboat_test(picture USES lifeboat_export lifeboat_render Qt6::Svg)
