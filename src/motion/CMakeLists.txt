fieldwalk_module(motion)
target_link_libraries(fieldwalk_motion PUBLIC fieldwalk::field PRIVATE Eigen3::Eigen fmt::fmt)
