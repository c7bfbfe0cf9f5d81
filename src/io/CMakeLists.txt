fieldwalk_module(io)
target_link_libraries(fieldwalk_io PUBLIC fieldwalk::scene
                      PRIVATE meshoptimizer::meshoptimizer PNG::PNG tinygltf::tinygltf nlohmann_json::nlohmann_json
                              FastFloat::fast_float)
target_compile_definitions(fieldwalk_io PRIVATE $<$<BOOL:${FIELDWALK_SANITIZE}>:FIELDWALK_SANITIZE>)
