recess_module(app PUBLIC recess_cli recess_net recess_voice recess_gaze recess_match recess_hoops_view recess_duel_view
    PRIVATE recess::replay_http Threads::Threads)

# CLI11 takes longer to compile than the rest together, so it stays out of everyone else's batch.
set_source_files_properties(command_line.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "RECESS_VERSION=\"${PROJECT_VERSION}\"")

recess_program(recess app)
