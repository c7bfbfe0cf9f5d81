include(CMakeFindDependencyMacro)
find_dependency(glm CONFIG)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/fieldwalk-targets.cmake)
