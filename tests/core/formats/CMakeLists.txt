lifeboat_test(formats USES lifeboat_formats)
