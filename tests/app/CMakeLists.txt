find_package(nlohmann_json REQUIRED)
pkg_check_modules(gaze_peers REQUIRED IMPORTED_TARGET apriltag libzmq)
recess_test(app LIBRARIES recess_app nlohmann_json::nlohmann_json PkgConfig::gaze_peers PkgConfig::SDL2)
add_dependencies(test_app recess recess-hub recess-server)
