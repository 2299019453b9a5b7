lifeboat_test(render USES lifeboat_render)
