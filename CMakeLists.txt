cmake_minimum_required(VERSION 3.22)
project(recess VERSION 0.1.0 LANGUAGES CXX)

option(RECESS_TESTS "Build the tests" OFF)
option(RECESS_BENCHMARKS "Build the benchmarks" OFF)
option(RECESS_WERROR "Make warnings in the source errors" OFF)
option(RECESS_CLIENT "Build everything that needs a display" ON)

include(cmake/Toolchain.cmake)
include(cmake/Modules.cmake)

# The layers, lowest first. A folder includes only from those before it; tools/check-layers reads these lists.
set(RECESS_LIBRARIES
    libs/schema
    libs/replay)
set(RECESS_HEADLESS
    src/core
    src/physics
    src/skeleton
    src/voice
    src/games/hoops/rules
    src/games/hoops/bots
    src/games/duel/rules
    src/games/duel/bots
    src/match
    src/net
    src/catalog
    src/cli
    src/server)
set(RECESS_DISPLAY
    src/gaze
    src/gfx
    src/audio
    src/input
    src/ui
    src/view
    src/games/hoops/view
    src/games/duel/view
    src/app)

set(folders ${RECESS_LIBRARIES} ${RECESS_HEADLESS})
if(RECESS_CLIENT)
    list(APPEND folders ${RECESS_DISPLAY})
endif()
foreach(folder IN LISTS folders)
    recess_add_folder(${folder})
endforeach()

if(RECESS_TESTS)
    enable_testing()
    find_package(GTest REQUIRED)
    include(GoogleTest)
    foreach(folder IN LISTS folders)
        string(REGEX REPLACE "^(src|libs)/" "tests/" mirror ${folder})
        recess_add_folder(${mirror})
    endforeach()
endif()

if(RECESS_BENCHMARKS)
    find_package(benchmark REQUIRED)
    recess_add_folder(bench/sim)
    recess_add_folder(bench/replay)
    recess_add_folder(bench/net)
endif()
