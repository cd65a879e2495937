#include "app/trail/store/trails.hpp"

#include <algorithm>
#include <utility>

#include "app/client/client.hpp"
#include "app/profile/careers.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "core/folders.hpp"

namespace recess::app {
namespace {

constexpr const char* trail_settings_name = "trail.toml";

TrailLevel make_trail_level(const ShelvedTrail& one, const MatchOptions& options) {
    TrailLevel level{.options = options, .problem = one.problem};
    if (!one.walk) return level;
    try {
        level.course =
            one.walk->shared ? trail::read_course(options) : trail::course_of(one.walk->recording, options);
        const auto setup = std::make_unique<const trail::Setup>(trail::setup_for(level.course, options));
        level.key = run_key(*setup);
        level.medals = setup->medals;
        level.platforms = static_cast<int>(setup->level.platforms.size());
    } catch (const Error& error) {
        level.problem = error.what();
    }
    return level;
}

}  // namespace

Trails::Trails(Client& client)
    : client_(client),
      folders_(client.kept<PlayerFolders>()),
      shelf(folders_.data / "trails"),
      best_runs(folders_.data / client.kept<Careers>().best_runs_folder()) {
    if (shelf.trails().empty())
        throw Error("there are no trails in {}. Install the game again", (data_folder() / "trail").string());
    try {
        std::vector<std::string> problems;
        saved_ = settings = read_trail_settings(folders_.settings / trail_settings_name, problems);
        for (std::string& problem : problems) client.notify(std::move(problem));
    } catch (const Error& error) {
        client.notify(fmt::format("{}. Trail's settings will not be saved", error.what()));
    }
}

void Trails::save_settings() {
    if (!saved_ || std::exchange(*saved_, settings) == settings) return;
    try {
        write_trail_settings(folders_.settings / trail_settings_name, settings);
    } catch (const Error& error) {
        client_.notify(fmt::format("Trail's settings are not saved: {}", error.what()));
    }
}

std::size_t Trails::chosen_place() const {
    const std::span all = shelf.trails();
    auto found = std::ranges::find(all, settings.chosen,
                                   [](const ShelvedTrail& one) { return TrailSettings::TrailId(one.id()); });
    if (found == all.end()) found = std::ranges::find(all, true, &ShelvedTrail::shipped);
    return found == all.end() ? 0 : static_cast<std::size_t>(found - all.begin());
}

void Trails::choose(const std::filesystem::path& file) {
    const auto found = std::ranges::find(shelf.trails(), file, &ShelvedTrail::file);
    if (found != shelf.trails().end()) settings.chosen = std::string_view(found->id());
}

const TrailLevel& Trails::level_of(const ShelvedTrail& one) {
    const MatchOptions options = options_for(one);
    Made& made = made_[one.file];
    const MatchOptions& before = made.level.options;
    if (made.walk != one.walk || before.named != options.named || before.seed != options.seed) {
        made = {one.walk, make_trail_level(one, options)};
    }
    return made.level;
}

/// Level 1 has seed 1, or a shared level's own, and each level after it the next.
MatchOptions Trails::options_for(const ShelvedTrail& one) const {
    MatchOptions options = settings.levels.options();
    std::uint32_t first_seed = 1;
    if (one.walk && one.walk->shared) {
        first_seed = one.walk->shared->seed;
        std::erase_if(options.named,
                      [](const auto& option) { return option.first != trail::mode_option.name; });
    }
    if (one.walk && one.walk->recording.shaped) options.named.erase(std::string(trail::length_option.name));
    options.named[std::string(trail::track_option.name)] = one.file.string();
    options.seed = first_seed + static_cast<std::uint32_t>(level_number(one) - 1);
    options.seed_chosen = true;
    return options;
}

const Rules& trail_rules() {
    return catalog::game("trail");
}

}  // namespace recess::app
