// What a frame of a 60th of a second pays to read a mouse, by how many times a second it reports.

#include <SDL.h>
#include <benchmark/benchmark.h>

#include "input/window.hpp"

namespace recess::input {
namespace {

void mouse(benchmark::State& bench) {
    Window window({.size = {64, 64}, .offscreen = true});
    Devices devices;
    SDL_Event motion{.motion = {.type = SDL_MOUSEMOTION, .xrel = 1}};
    while (bench.KeepRunning()) {
        for (int report = 0; report < bench.range() / 60; ++report) SDL_PushEvent(&motion);
        benchmark::DoNotOptimize(window.poll(devices));
    }
}

BENCHMARK(mouse)->Arg(125)->Arg(8000)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace recess::input
