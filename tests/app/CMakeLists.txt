find_package(nlohmann_json REQUIRED)
recess_test(app LIBRARIES recess_app nlohmann_json::nlohmann_json PkgConfig::SDL2)
add_dependencies(test_app recess recess-server)
