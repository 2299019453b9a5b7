# Saving is a library of its own, so that the installed Lifeboat::grid needs no Qt.
lifeboat_library(base FLAT)
add_subdirectory(saving)
