lifeboat_test(music USES lifeboat_gui_music)
