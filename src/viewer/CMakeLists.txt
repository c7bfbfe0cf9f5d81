fieldwalk_module(viewer)
target_compile_definitions(fieldwalk_viewer PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(fieldwalk_viewer PUBLIC fieldwalk::export DearImGui::DearImGui glfw
                      PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
