lifeboat_library(gui_analysis MOC
    USES lifeboat_gui_shell lifeboat_library lifeboat_analysis)
