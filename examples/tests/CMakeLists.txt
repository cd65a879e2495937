find_package(nlohmann_json REQUIRED)
recess_test(example LIBRARIES recess_floe_rules nlohmann_json::nlohmann_json)
target_sources(test_example PRIVATE ${PROJECT_SOURCE_DIR}/tests/app/harness.cpp)
add_dependencies(test_example recess recess-example recess-example-server)
