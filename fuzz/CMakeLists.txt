# A project of its own, because all that it builds needs clang's instrumentation:
#   cmake -S fuzz -B build-fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++-16 && cmake --build build-fuzz
#   mkdir -p build-fuzz/found && build-fuzz/fuzz_replay_reader build-fuzz/found fuzz/corpus/replay_reader
cmake_minimum_required(VERSION 3.22)
project(recess_fuzz LANGUAGES CXX)

set(CMAKE_UNITY_BUILD ON)
set(sanitizers address,undefined,float-cast-overflow)
add_compile_options(-O1 -g -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,${sanitizers})

add_subdirectory(../libs/replay replay EXCLUDE_FROM_ALL)

add_executable(fuzz_replay_reader replay_reader.cpp)
target_include_directories(fuzz_replay_reader PRIVATE ..)
target_link_libraries(fuzz_replay_reader PRIVATE recess::replay)
