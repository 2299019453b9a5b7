# The installed Lifeboat::grid holds this folder alone, as it needs neither of those below.
lifeboat_library(base FLAT)
add_subdirectory(loading)
add_subdirectory(saving)
