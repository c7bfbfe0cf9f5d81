fieldwalk_module(base)
target_link_libraries(fieldwalk_base PUBLIC glm::glm Threads::Threads PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
