lifeboat_test(library USES lifeboat_library)
