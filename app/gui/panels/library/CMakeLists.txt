lifeboat_library(gui_library MOC
    USES lifeboat_gui_common lifeboat_library lifeboat_analysis lifeboat_model lifeboat_render)
