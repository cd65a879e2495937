// How long the four fixtures of a round take on one thread, by the length of a match in minutes.

#include <benchmark/benchmark.h>

#include "catalog/catalog.hpp"
#include "games/hoops/league/franchise.hpp"

namespace recess::league {
namespace {

void round_of_fixtures(benchmark::State& bench) {
    const Teams teams = stock_teams();
    Franchise franchise{.minutes = static_cast<int>(bench.range())};
    while (bench.KeepRunning()) {
        franchise.begin_season();
        benchmark::DoNotOptimize(simulate_round(catalog::game("hoops"), teams, franchise));
    }
}

BENCHMARK(round_of_fixtures)->Arg(3)->Arg(longest_match_minutes)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace recess::league
