cmake_minimum_required(VERSION 3.22)
project(recess VERSION 0.1.0 LANGUAGES CXX)

option(RECESS_TESTS "Build the tests" OFF)
option(RECESS_BENCHMARKS "Build the benchmarks" OFF)
option(RECESS_WERROR "Make warnings in the source errors" OFF)
option(RECESS_CLIENT "Build everything that needs a display" ON)
option(RECESS_PORTABLE "Build only the rules, the bots and what records them" OFF)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Modules.cmake)
include(cmake/Games.cmake)

# The folders of src/games, in the order of the menus. docs/making-a-game.md shows how to add one.
set(RECESS_GAMES hoops duel trail orbit)

# The layers, lowest first. A folder includes only from those before it; tools/check-layers reads these lists.
# A star stands for each game.
set(RECESS_LIBRARIES
    libs/schema
    libs/replay)
set(RECESS_HEADLESS
    src/core
    src/sql
    src/physics
    src/skeleton
    src/track
    src/voice
    src/games/*/rules
    src/games/*/bots
    src/match
    src/net
    src/capture
    src/catalog
    src/profile
    src/games/hoops/league
    src/hub_api
    src/cli
    src/server
    src/hub)
set(RECESS_DISPLAY
    src/gaze
    src/gfx
    src/audio
    src/input
    src/ui
    src/view
    src/games/*/view
    src/app)

set(folders ${RECESS_LIBRARIES} ${RECESS_HEADLESS})
if(RECESS_CLIENT)
    list(APPEND folders ${RECESS_DISPLAY})
endif()
if(RECESS_PORTABLE)
    list(FILTER folders INCLUDE REGEX "^libs/|/(core|physics|skeleton|track|rules|bots|match|catalog)$")
endif()
recess_expand_games(folders)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME replay)
foreach(folder IN LISTS folders)
    recess_add_folder(${folder})
endforeach()
if(PROJECT_IS_TOP_LEVEL AND NOT RECESS_PORTABLE)
    include(cmake/Packaging.cmake)
endif()

if(RECESS_TESTS OR RECESS_PORTABLE)
    add_subdirectory(tests/portability)
endif()

if(RECESS_TESTS)
    enable_testing()
    find_package(GTest REQUIRED)
    include(GoogleTest)
    foreach(folder IN LISTS folders)
        string(REGEX REPLACE "^(src|libs)/" "tests/" mirror ${folder})
        recess_add_folder(${mirror})
    endforeach()
    if(RECESS_CLIENT)
        add_subdirectory(examples)
    endif()
endif()

if(RECESS_BENCHMARKS)
    find_package(benchmark REQUIRED)
    add_custom_target(benchmarks)
    foreach(name input sim league replay net hub)
        add_subdirectory(bench/${name})
        add_dependencies(benchmarks bench_${name})
    endforeach()
endif()
