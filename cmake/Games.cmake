# The programs learn of games from two lists, of rules and of presentations, which are written here from names.

# recess_expand_games(FOLDERS) replaces each folder of that list that has a star by one for each of RECESS_GAMES.
function(recess_expand_games list)
    foreach(folder IN LISTS ${list})
        foreach(game IN LISTS RECESS_GAMES)
            string(REPLACE "*" ${game} named ${folder})
            list(APPEND expanded ${named})
        endforeach()
    endforeach()
    list(REMOVE_DUPLICATES expanded)
    set(${list} ${expanded} PARENT_SCOPE)
endfunction()

# A list is never batched with other code, so a program that has its own leaves the library's unlinked.
function(recess_add_list target template)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${template}.cpp)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/${template}.cpp.in ${source} @ONLY)
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# recess_list_rules(TARGET GAMES...) defines catalog::games() and catalog::boards() in TARGET.
function(recess_list_rules target)
    foreach(game IN LISTS ARGN)
        string(APPEND includes "#include \"games/${game}/bots/brain.hpp\"\n#include \"games/${game}/rules/game.hpp\"\n")
        string(APPEND entries "rules_of<${game}::Game, ${game}::Brain>(), ")
        string(APPEND boards "add_boards<${game}::Game>(found, rules_of<${game}::Game, ${game}::Brain>()); ")
        target_link_libraries(${target} PRIVATE recess_${game}_bots)
    endforeach()
    recess_add_list(${target} rules_list)
endfunction()

# recess_list_presentations(TARGET GAMES...) defines app::presentations() in TARGET.
function(recess_list_presentations target)
    foreach(game IN LISTS ARGN)
        string(APPEND declarations "namespace recess::${game} { const view::Presentation& presentation(); }\n")
        string(APPEND entries "&${game}::presentation(), ")
        target_link_libraries(${target} PUBLIC recess_${game}_view)
    endforeach()
    recess_add_list(${target} presentations_list)
endfunction()
