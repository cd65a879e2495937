pkg_check_modules(hub_libraries REQUIRED IMPORTED_TARGET libmicrohttpd libpq)
recess_module(hub PUBLIC recess_cli recess_hub_api recess_sql PRIVATE PkgConfig::hub_libraries Threads::Threads)
target_compile_definitions(recess_hub PRIVATE "RECESS_VERSION=\"${PROJECT_VERSION}\"")

# CLI11 takes longer to compile than the rest together, so it stays out of everyone else's batch.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

recess_program(recess-hub hub)
