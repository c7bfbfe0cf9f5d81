include(CMakeFindDependencyMacro)
find_dependency(glm CONFIG)
find_dependency(meshoptimizer CONFIG)
include(${CMAKE_CURRENT_LIST_DIR}/fieldwalk-targets.cmake)
