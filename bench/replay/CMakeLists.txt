add_executable(bench_replay replay_bench.cpp)
target_compile_options(bench_replay PRIVATE ${RECESS_WARNINGS})
target_link_libraries(bench_replay PRIVATE recess::replay recess_catalog recess_match benchmark::benchmark_main)
