cmake_minimum_required(VERSION 3.22)
project(recess_replay VERSION 1.0.0 LANGUAGES CXX)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(NOT TARGET recess::schema)
    add_subdirectory(../schema schema)
endif()
find_package(Threads REQUIRED)
include(cmake/Zstd.cmake)

function(replay_library name)
    add_library(recess_${name} STATIC ${ARGN})
    add_library(recess::${name} ALIAS recess_${name})
    set_target_properties(recess_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_compile_options(recess_${name} PRIVATE ${RECESS_WARNINGS})
    install(TARGETS recess_${name} EXPORT recess_${name})
    install(EXPORT recess_${name} NAMESPACE recess:: FILE recess_${name}Targets.cmake DESTINATION ${package_dir})
endfunction()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/recess_replay)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
replay_library(replay ${sources})
target_include_directories(recess_replay
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_include_directories(recess_replay SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(recess_replay PUBLIC recess::schema PRIVATE recess_replay::zstd Threads::Threads)
# A reader must predict exactly what the writer did, so no operation may be fused or reordered.
target_compile_options(recess_replay PRIVATE
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-fast-math;-fno-math-errno;-ffp-contract=off>")

add_executable(replay_json tool/replay_json.cpp)
set_target_properties(replay_json PROPERTIES OUTPUT_NAME replay-json)
target_compile_options(replay_json PRIVATE ${RECESS_WARNINGS})
target_link_libraries(replay_json PRIVATE recess::replay)
install(TARGETS replay_json)

option(REPLAY_HTTP "Build recess::replay_http if cpp-httplib is installed" ON)
if(REPLAY_HTTP)
    include(cmake/Httplib.cmake)
endif()
if(REPLAY_HTTP AND TARGET PkgConfig::REPLAY_HTTPLIB)
    replay_library(replay_http http/http_store.cpp)
    target_link_libraries(recess_replay_http PUBLIC recess::replay PRIVATE PkgConfig::REPLAY_HTTPLIB)
endif()

write_basic_package_version_file(recess_replayConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY cmake/ DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/recess_replayConfigVersion.cmake DESTINATION ${package_dir})
