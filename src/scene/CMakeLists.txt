fieldwalk_module(scene)
target_link_libraries(fieldwalk_scene PUBLIC fieldwalk::motion fieldwalk::assets fmt::fmt
                      PRIVATE tomlplusplus::tomlplusplus)
