pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_executable(bench_sim sim_bench.cpp)
target_link_libraries(bench_sim PRIVATE recess_catalog recess_match PkgConfig::bullet benchmark::benchmark_main)
