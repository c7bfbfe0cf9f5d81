file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/shaders/[a-z]*.* ${PROJECT_SOURCE_DIR}/assets/*.toml ${PROJECT_SOURCE_DIR}/assets/*.png)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  VERBATIM)

fieldwalk_module(assets)
target_sources(fieldwalk_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
set_target_properties(fieldwalk_assets PROPERTIES UNITY_BUILD OFF)
