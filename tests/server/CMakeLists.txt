recess_test(server LIBRARIES recess_server)
target_sources(test_server PRIVATE ../app/harness.cpp)
add_dependencies(test_server recess-server)
