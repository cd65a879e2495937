recess_module(server PUBLIC recess_cli recess_hub_api recess_net)

# CLI11 takes longer to compile than the rest together, so it stays out of everyone else's batch.
set_source_files_properties(command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "RECESS_VERSION=\"${PROJECT_VERSION}\"")

recess_program(recess-server server)
