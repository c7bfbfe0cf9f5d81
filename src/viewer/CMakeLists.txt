fieldwalk_module(viewer)
target_link_libraries(fieldwalk_viewer PUBLIC fieldwalk::export)
