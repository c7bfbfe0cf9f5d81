fieldwalk_module(rig)
target_link_libraries(fieldwalk_rig PUBLIC fieldwalk::base)
