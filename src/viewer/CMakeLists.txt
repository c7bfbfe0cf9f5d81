find_package(glfw3 3.3 CONFIG REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(DearImGui REQUIRED)

fieldwalk_module(viewer)
target_compile_definitions(fieldwalk_viewer PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(fieldwalk_viewer PUBLIC fieldwalk::export DearImGui::DearImGui glfw
                      PRIVATE Fontconfig::Fontconfig nlohmann_json::nlohmann_json Threads::Threads)
