file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fieldwalk ${sources})
target_compile_definitions(fieldwalk PRIVATE FIELDWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(fieldwalk PRIVATE fieldwalk::viewer CLI11::CLI11 nlohmann_json::nlohmann_json)
# CLI11 is slow to compile, so the one file that includes it is kept apart.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
fieldwalk_warnings(fieldwalk)
