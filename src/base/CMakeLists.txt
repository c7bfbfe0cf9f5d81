fieldwalk_module(base)
target_link_libraries(fieldwalk_base PUBLIC glm::glm)
