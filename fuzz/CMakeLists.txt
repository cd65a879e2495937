# A project of its own, because all that it builds needs clang's instrumentation. tools/fuzz builds and runs it.
cmake_minimum_required(VERSION 3.22)
project(recess_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(sanitizers address,undefined,float-cast-overflow)
add_compile_options(-O1 -g -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,${sanitizers})

set(RECESS_CLIENT OFF)
add_subdirectory(.. recess EXCLUDE_FROM_ALL)

add_executable(fuzz_replay_reader replay_reader.cpp)
target_include_directories(fuzz_replay_reader PRIVATE ..)
target_link_libraries(fuzz_replay_reader PRIVATE recess::replay)

foreach(parser greeting datagram invite from_client from_host)
    add_executable(fuzz_net_${parser} net/entry.cpp net/${parser}.cpp)
    target_include_directories(fuzz_net_${parser} PRIVATE ..)
    target_link_libraries(fuzz_net_${parser} PRIVATE recess_net recess_catalog)
endforeach()

foreach(reader any csv fit gpx gzip json kml nmea tcx xml zip)
    add_executable(fuzz_track_${reader} track/readers.cpp)
    target_compile_definitions(fuzz_track_${reader} PRIVATE RECESS_READER="${reader}")
    target_link_libraries(fuzz_track_${reader} PRIVATE recess_track)
endforeach()
