# A project of its own, because all that it builds needs clang's instrumentation:
#   cmake -S fuzz -B build-fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-16 && cmake --build build-fuzz
#   mkdir -p build-fuzz/found && build-fuzz/fuzz_replay_reader build-fuzz/found fuzz/corpus/replay_reader
#   build-fuzz/fuzz_net_from_host -max_len=1024 -max_total_time=60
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
