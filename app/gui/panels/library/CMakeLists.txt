lifeboat_library(gui_library MOC
    USES lifeboat_gui_shell lifeboat_gui_dialogs lifeboat_library lifeboat_analysis)
