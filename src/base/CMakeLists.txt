fieldwalk_module(base)
target_link_libraries(fieldwalk_base PUBLIC glm::glm PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
