pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
recess_test(hub LIBRARIES recess_hub recess_server recess::replay_http PkgConfig::httplib)
target_sources(test_hub PRIVATE ../app/harness.cpp)
add_dependencies(test_hub recess-hub recess-server)

# Suites whose names start with Hub use a database. Each test runs on SQLite, and then all again on PostgreSQL.
add_test(NAME hub.on_postgresql WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${PROJECT_SOURCE_DIR}/tools/with-postgres $<TARGET_FILE:test_hub> --gtest_filter=Hub*)
set_tests_properties(hub.on_postgresql PROPERTIES SKIP_RETURN_CODE 77 COST 100)
