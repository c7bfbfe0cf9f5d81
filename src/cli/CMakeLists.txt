find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fieldwalk ${sources})
target_compile_definitions(fieldwalk PRIVATE FIELDWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(fieldwalk PRIVATE fieldwalk::viewer CLI11::CLI11 nlohmann_json::nlohmann_json)
fieldwalk_warnings(fieldwalk)
