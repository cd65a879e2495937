add_executable(bench_net net_bench.cpp)
target_include_directories(bench_net PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_net PRIVATE recess_catalog recess_net benchmark::benchmark_main)
