#include "app/trail/store/best_runs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include <schema/text.hpp>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/toml.hpp"

namespace recess::app {

struct StoredRun {
    int ticks = 0;
    schema::Text<8> medal;
};

static void describe(schema::Table<StoredRun>& table) {
    table.add("ticks", &StoredRun::ticks, {.min = 1, .max = 1e9});
    table.add("medal", &StoredRun::medal);
}

namespace {

constexpr std::array<std::string_view, 4> medal_words{"none", "bronze", "silver", "gold"};
constexpr std::size_t most_ghost_bytes = std::size_t{256} << 20U;

std::optional<BestRun> read_best_run(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return std::nullopt;
    StoredRun stored;
    try {
        TomlFile(file, BestRuns::version)
            .read_strictly(schema::of<StoredRun>(), &stored, TomlFile::Keys::all_required);
    } catch (const Error&) {
        return std::nullopt;
    }
    const auto* word = std::ranges::find(medal_words, stored.medal.view());
    if (word == medal_words.end()) return std::nullopt;
    return BestRun{stored.ticks, static_cast<trail::Medal>(word - medal_words.begin())};
}

}  // namespace

std::string run_key(const trail::Setup& setup) {
    return fmt::format("{:016x}{}", trail::hash_of(setup.level),
                       setup.mode == trail::Mode::classic ? "-classic" : "");
}

std::optional<BestRun> BestRuns::best(const std::string& key) {
    const auto [place, fresh] = known_.try_emplace(key);
    if (fresh) place->second = read_best_run(record_file(key));
    return place->second;
}

bool BestRuns::offer(const std::string& key, const BestRun& run, const std::filesystem::path& replay) {
    known_.erase(key);
    const std::optional<BestRun> before = best(key);
    if (before && before->ticks <= run.ticks) return false;

    // The old ghost goes first and the new one comes last, so a crash leaves no ghost of another time.
    std::error_code ignored;
    if (!before) std::filesystem::rename(record_file(key), folder_ / (key + ".unread"), ignored);
    std::filesystem::remove(ghost_file(key), ignored);
    write_file(record_file(key), fmt::format("version = {}\nticks = {}\nmedal = \"{}\"\n", version, run.ticks,
                                             medal_words.at(static_cast<std::size_t>(run.medal))));
    known_[key] = run;
    if (!replay.empty()) write_file(ghost_file(key), read_file(replay, most_ghost_bytes));
    return true;
}

}  // namespace recess::app
