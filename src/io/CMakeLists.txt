find_package(meshoptimizer CONFIG REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET GLOBAL tinygltf)

fieldwalk_module(io)
target_link_libraries(fieldwalk_io PUBLIC fieldwalk::scene
                      PRIVATE meshoptimizer::meshoptimizer PNG::PNG PkgConfig::TINYGLTF nlohmann_json::nlohmann_json)
target_compile_definitions(fieldwalk_io PRIVATE $<$<BOOL:${FIELDWALK_SANITIZE}>:FIELDWALK_SANITIZE>)
