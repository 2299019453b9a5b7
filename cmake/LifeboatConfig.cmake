# Read by find_package(Lifeboat). It defines the target Lifeboat::grid.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/LifeboatTargets.cmake)
