fieldwalk_module(field)
target_link_libraries(fieldwalk_field PUBLIC fieldwalk::rig)
target_include_directories(fieldwalk_field PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/shaders/field>)
