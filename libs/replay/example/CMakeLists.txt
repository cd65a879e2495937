cmake_minimum_required(VERSION 3.22)
project(killcam LANGUAGES CXX)

# Either way of getting the library gives the same targets.
if(REPLAY_SOURCE_DIR)
    add_subdirectory(${REPLAY_SOURCE_DIR} replay)
else()
    find_package(recess_replay 1 REQUIRED)
endif()

add_executable(killcam killcam.cpp)
target_link_libraries(killcam PRIVATE recess::replay)
