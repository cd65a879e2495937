# The game of docs/making-a-game.md, in a second pair of programs: the same libraries, with longer lists of games.
include_directories(src)
foreach(part rules bots view)
    add_subdirectory(src/games/floe/${part})
endforeach()

add_library(example_rules OBJECT)
recess_list_rules(example_rules ${RECESS_GAMES} floe)

add_executable(recess-example ${PROJECT_SOURCE_DIR}/src/app/main.cpp)
target_link_libraries(recess-example PRIVATE example_rules recess_app)
recess_list_presentations(recess-example ${RECESS_GAMES} floe)

add_executable(recess-example-server ${PROJECT_SOURCE_DIR}/src/server/main.cpp)
target_link_libraries(recess-example-server PRIVATE example_rules recess_server)

add_subdirectory(tests)
