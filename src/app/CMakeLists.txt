recess_module(app PUBLIC recess_cli recess_net recess_capture recess_voice recess_gaze recess_track recess_match recess_profile recess_hub_api
    recess_hoops_league
    PRIVATE recess::replay_http Threads::Threads)
recess_list_presentations(recess_app ${RECESS_GAMES})
target_compile_definitions(recess_app PRIVATE "RECESS_VERSION=\"${PROJECT_VERSION}\"")

recess_program(recess app)
