find_package(PNG REQUIRED)
pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET GLOBAL tinygltf)
find_package(tomlplusplus CONFIG REQUIRED)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/[a-z]* ${PROJECT_SOURCE_DIR}/assets/presets/*.toml
     ${PROJECT_SOURCE_DIR}/assets/*.png)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

fieldwalk_module(io)
target_sources(fieldwalk_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(fieldwalk_io PUBLIC fieldwalk::scene
                      PRIVATE PNG::PNG PkgConfig::TINYGLTF tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json)
target_compile_definitions(fieldwalk_io PRIVATE $<$<BOOL:${FIELDWALK_SANITIZE}>:FIELDWALK_SANITIZE>)
