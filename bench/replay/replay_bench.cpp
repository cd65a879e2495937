// What replays of real 3v3 Hoops matches among bots cost. Times are the CPU time of the calling thread.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <map>
#include <random>
#include <vector>

#include <replay/replay.hpp>

#include "catalog/catalog.hpp"
#include "match/match.hpp"
#include "match/recording.hpp"

namespace recess {
namespace {

constexpr int period_minutes = 5;

const Rules& hoops() {
    return catalog::game("hoops");
}

const replay::Schemas& hoops_schemas() {
    static const replay::Schemas schemas = match::replay_schemas(hoops());
    return schemas;
}

/// A whole five-minute match, played once and kept, so that no benchmark pays for the rules or the bots.
struct Played {
    Value setup;
    Roster roster;
    std::vector<Value> states;
    std::vector<Values> events;

    int ticks() const { return static_cast<int>(states.size()); }
};

const Played& played() {
    static const Played result = [] {
        match::Match match(hoops(),
                           {.named = {{"team-size", "3"}, {"minutes", std::to_string(period_minutes)}}});
        Played all{match.setup(), match.roster(), {}, {}};
        while (!match.finished()) {
            match.tick();
            all.states.push_back(match.state());
            all.events.push_back(match.events());
        }
        return all;
    }();
    return result;
}

/// Does all that the game does each tick. Past the end of the match it starts the same one again.
void record_tick(match::Recording& recording, int tick) {
    const auto index = static_cast<std::size_t>(tick % played().ticks());
    recording.add({tick + 1, played().states[index], played().events[index], played().roster});
    benchmark::DoNotOptimize(recording.take_problem().has_value());
}

void record_ticks(replay::Store& store, int ticks) {
    match::Recording recording(hoops(), played().setup, {&store});
    for (int tick = 0; tick < ticks; ++tick) record_tick(recording, tick);
}

class TemporaryFile {
public:
    ~TemporaryFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    replay::FileStore& store() { return store_; }
    double bytes() const { return static_cast<double>(std::filesystem::file_size(path_)); }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("bench-" + std::to_string(std::random_device{}()) + ".replay");
    replay::FileStore store_{path_};
};

void record_minutes(TemporaryFile& file, std::int64_t minutes) {
    record_ticks(file.store(), played().ticks() * static_cast<int>(minutes) / period_minutes);
}

const replay::Store& replay_of(std::int64_t minutes) {
    static std::map<std::int64_t, TemporaryFile> files;
    if (!files.contains(minutes)) record_minutes(files[minutes], minutes);
    return files[minutes].store();
}

replay::Player open_player(const replay::Store& store) {
    replay::Result<replay::Player> player = replay::Player::open(store, hoops_schemas());
    if (!player) throw std::runtime_error(player.error().message);
    return std::move(*player);
}

double thread_milliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// The size of the file, and the work of both threads to make it.
void whole_match(benchmark::State& state) {
    TemporaryFile file;
    const auto ticks = static_cast<double>(played().ticks());
    for ([[maybe_unused]] auto _ : state) record_minutes(file, period_minutes);
    state.counters["bytes"] = file.bytes();
    state.counters["ticks"] = ticks;
    state.counters["bytes_a_tick"] = file.bytes() / ticks;
}
BENCHMARK(whole_match)->MeasureProcessCPUTime()->Iterations(2)->Unit(benchmark::kMillisecond);

void record_to_file_and_memory(benchmark::State& state) {
    TemporaryFile file;
    replay::MemoryStore memory(5);
    match::Recording recording(hoops(), played().setup, {&file.store(), &memory});
    int tick = 0;
    for ([[maybe_unused]] auto _ : state) record_tick(recording, tick++);
}
BENCHMARK(record_to_file_and_memory)->Iterations(50'000)->Unit(benchmark::kMicrosecond);

void start_instant_replay(benchmark::State& state) {
    replay::MemoryStore memory(5);
    record_ticks(memory, 30 * hoops().info().tick_rate);
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(open_player(memory).time());
    state.counters["store_bytes"] = static_cast<double>(memory.bytes());
}
BENCHMARK(start_instant_replay)->Unit(benchmark::kMicrosecond);

/// The worst case: a time between two chunks, neither of which is cached.
void seek_between_chunks(benchmark::State& state) {
    const replay::Store& store = replay_of(period_minutes);
    const std::vector<replay::Extent> chunks = (*store.open())->contents().blocks;
    replay::Player player = open_player(store);
    constexpr std::size_t stride = 37;
    std::vector<double> fastest(chunks.size() - 1, replay::forever);
    std::size_t at = 0;
    for ([[maybe_unused]] auto _ : state) {
        at = (at + stride) % fastest.size();
        const double before = thread_milliseconds();
        player.seek((chunks[at].end + chunks[at + 1].start) / 2);
        fastest[at] = std::min(fastest[at], thread_milliseconds() - before);
    }
    std::erase(fastest, replay::forever);
    state.counters["slowest_place_ms"] = std::ranges::max(fastest);
}
BENCHMARK(seek_between_chunks)->Iterations(700)->Unit(benchmark::kMillisecond);

void open_and_seek(benchmark::State& state) {
    const replay::Store& store = replay_of(state.range(0));
    std::mt19937 random(1);
    for ([[maybe_unused]] auto _ : state) {
        replay::Player player = open_player(store);
        player.seek(std::uniform_real_distribution(0.0, player.end())(random));
    }
    const double heap_before = heap_bytes();
    replay::Player player = open_player(store);
    player.seek(100);
    state.counters["heap_bytes"] = heap_bytes() - heap_before;
}
BENCHMARK(open_and_seek)->ArgName("minutes")->Arg(5)->Arg(50)->Unit(benchmark::kMillisecond);

void list_one_replay(benchmark::State& state) {
    const replay::Store& store = replay_of(period_minutes);
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(store.info());
}
BENCHMARK(list_one_replay)->Unit(benchmark::kMicrosecond);

void play_one_drawn_frame(benchmark::State& state) {
    replay::Player player = open_player(replay_of(period_minutes));
    for ([[maybe_unused]] auto _ : state) player.finished() ? player.seek(0) : player.advance(1.0 / 144);
}
BENCHMARK(play_one_drawn_frame)->Unit(benchmark::kMicrosecond);

Value mid_match_state() {
    return played().states[played().states.size() / 2];
}

void quantise_state(benchmark::State& state) {
    Value value = mid_match_state();
    const schema::Schema& type = hoops_schemas().state;
    for ([[maybe_unused]] auto _ : state) type.quantise(value.data());
}
BENCHMARK(quantise_state);

void hash_state(benchmark::State& state) {
    const Value value = mid_match_state();
    const schema::Schema& type = hoops_schemas().state;
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(type.hash(value.data()));
}
BENCHMARK(hash_state);

}  // namespace
}  // namespace recess
