lifeboat_library(gui_dialogs MOC USES
    lifeboat_export lifeboat_saving lifeboat_gui_common lifeboat_model lifeboat_render)
