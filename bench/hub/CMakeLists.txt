add_executable(bench_hub hub_bench.cpp)
target_link_libraries(bench_hub PRIVATE recess_hub)
target_compile_definitions(bench_hub PRIVATE "RECESS_LOAD_SCRIPT=\"${CMAKE_CURRENT_SOURCE_DIR}/load.lua\"")
