fieldwalk_module(picture)
target_link_libraries(fieldwalk_picture PUBLIC fieldwalk::render fieldwalk::io)
