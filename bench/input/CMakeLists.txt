add_executable(bench_input input_bench.cpp)
target_link_libraries(bench_input PRIVATE recess_input PkgConfig::SDL2 benchmark::benchmark_main)
