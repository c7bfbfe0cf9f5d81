fieldwalk_module(model)
target_link_libraries(fieldwalk_model PUBLIC fieldwalk::io)
