fieldwalk_module(export)
target_link_libraries(fieldwalk_export PUBLIC fieldwalk::model fieldwalk::picture Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
