fieldwalk_module(io)
target_link_libraries(fieldwalk_io PUBLIC fieldwalk::scene
                      PRIVATE meshoptimizer::meshoptimizer PNG::PNG tinygltf::tinygltf nlohmann_json::nlohmann_json
                              FastFloat::fast_float)
target_compile_definitions(fieldwalk_io PRIVATE $<$<BOOL:${FIELDWALK_SANITIZE}>:FIELDWALK_SANITIZE>)
if(MINGW)
  # For windows/utf8_paths.cpp.
  target_link_options(fieldwalk_io INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()
