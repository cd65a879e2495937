#include <fmt/core.h>

#include <deque>
#include <future>
#include <optional>

#include <replay/file_store.hpp>

#include "app/challenges/heats.hpp"
#include "app/commands/commands.hpp"
#include "app/replays/stores.hpp"
#include "app/trace.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "cli/totals.hpp"
#include "match/recording.hpp"

namespace recess::app {
namespace {

/// The first match goes to the file that was named, and the next to "NAME-2.replay".
std::filesystem::path recording_of(int match, const std::filesystem::path& named) {
    if (match == 0 || named.empty()) return named;
    return named.parent_path() /
           fmt::format("{}-{}{}", named.stem().string(), match + 1, named.extension().string());
}

struct Simulated {
    std::string text;
    Outcome outcome;
    int ticks = 0;
};

/// Nothing if the match was interrupted.
std::optional<Simulated> simulate(const Rules& rules, const MatchOptions& options, const SimOptions& sim,
                                  TraceFile* trace, const std::filesystem::path& record) {
    match::Match match(rules, options);
    std::optional<match::Recording> recording;
    if (replay::FileStore file(record); !record.empty()) {
        recording.emplace(rules, match.setup(), std::vector<replay::Store*>{&file});
    }
    const auto report = [&] {
        if (const std::optional<std::string> problem = recording->take_problem()) cli::warn(*problem);
    };
    while (!match.finished() && !cli::stop_requested()) {
        match.tick();
        if (trace != nullptr) trace->write(rules, match.last_tick());
        if (!recording) continue;
        recording->add(match.last_tick());
        report();
    }
    if (trace != nullptr) trace->flush();
    if (recording) {
        recording->finish();
        report();
    }

    if (!match.finished()) return std::nullopt;
    const auto describe = sim.json ? cli::result_json : sim.matches > 1 ? cli::result_line : cli::box_score;
    return Simulated{describe(match, options.seed), rules.outcome(match.state()), match.ticks()};
}

}  // namespace

void sim(const Rules& rules, const MatchOptions& asked, const SimOptions& sim) {
    const MatchOptions options = with_heat_settled(asked);
    static_cast<void>(match::Match(rules, options));  // A bad option should not empty the trace file first.
    std::optional<TraceFile> trace;
    if (!sim.trace.empty()) trace.emplace(sim.trace);
    if (!sim.record.empty()) check_recordable(sim.record, sim.trace);

    // Results come out in order of seed however many matches run at once. A trace has room for one at a time.
    const std::size_t jobs = trace ? 1 : sim.jobs;
    const std::launch launch = jobs > 1 ? std::launch::async : std::launch::deferred;
    std::deque<std::future<std::optional<Simulated>>> running;
    cli::Totals totals(rules.info());
    MatchOptions next = options;
    for (int started = 0; (started < sim.matches || !running.empty()) && !cli::stop_requested();) {
        for (; started < sim.matches && running.size() < jobs; ++started, ++next.seed) {
            running.push_back(std::async(launch, simulate, std::cref(rules), next, sim,
                                         trace ? &*trace : nullptr, recording_of(started, sim.record)));
        }
        if (const std::optional<Simulated> done = running.front().get()) {
            cli::print(done->text);
            totals.add(done->outcome, done->ticks);
        }
        running.pop_front();
    }
    if (!sim.json) cli::print(totals.text());
    if (cli::stop_requested()) cli::warn("stopped early by a signal");
}

}  // namespace recess::app
