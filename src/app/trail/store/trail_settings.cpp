#include "app/trail/store/trail_settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/results.hpp"
#include "core/files.hpp"
#include "core/toml.hpp"

namespace recess::app {
namespace {

constexpr std::array<std::string_view, 5> follows_words{"light", "proximity", "pace", "slope", "even"};

std::string_view word_for(Follows follows) {
    return follows_words.at(static_cast<std::size_t>(follows));
}

}  // namespace

static void describe(schema::Names<Follows>& names) {
    for (std::size_t i = 0; i < follows_words.size(); ++i)
        names.add(follows_words[i], static_cast<Follows>(i));
}

static void describe(schema::Table<LevelSettings>& table) {
    table.add("length", &LevelSettings::length_m, {.min = 20, .max = 500});
    table.add("classic", &LevelSettings::classic);
    table.add("scale", &LevelSettings::scale, {.min = 1, .max = 8});
    table.add("jitter", &LevelSettings::jitter, {.min = 0, .max = 10});
    table.add("enemy_rate", &LevelSettings::enemy_rate, {.min = 0, .max = 10});
    table.add("hole_rate", &LevelSettings::hole_rate, {.min = 0, .max = 40});
    table.add("enemies_from", &LevelSettings::enemies_from);
    table.add("holes_from", &LevelSettings::holes_from);
    table.add("difficulty", &LevelSettings::difficulty, {.min = 0, .max = 1});
}

static void describe(schema::Table<TrailSettings::Bookmark>& table) {
    table.add("trail", &TrailSettings::Bookmark::trail);
    table.add("level", &TrailSettings::Bookmark::level, {.min = 1, .max = TrailSettings::last_level});
}

static void describe(schema::Table<TrailSettings>& table) {
    table.add("chosen", &TrailSettings::chosen);
    table.add("levels", &TrailSettings::levels);
    table.add("bookmark", &TrailSettings::bookmarks);
}

MatchOptions LevelSettings::options() const {
    MatchOptions options;
    const auto set = [&](const OptionInfo& option, const auto& value) {
        options.named[std::string(option.name)] = fmt::format("{}", value);
    };
    set(trail::length_option, length_m);
    set(trail::mode_option, classic ? "classic" : "platforms");
    set(trail::scale_option, scale);
    set(trail::jitter_option, jitter);
    set(trail::enemy_rate_option, enemy_rate);
    set(trail::hole_rate_option, hole_rate);
    set(trail::enemies_from_option, word_for(enemies_from));
    set(trail::holes_from_option, word_for(holes_from));
    set(trail::difficulty_option, difficulty);
    return options;
}

int TrailSettings::level_of(const TrailId& trail) const {
    const Bookmark* found = std::ranges::find(bookmarks, trail, &Bookmark::trail);
    return found == bookmarks.end() ? 1 : found->level;
}

void TrailSettings::set_level(const TrailId& trail, int level) {
    bookmarks.erase_if([&](const Bookmark& bookmark) { return bookmark.trail == trail; });
    if (level <= 1 || level > last_level) return;
    if (bookmarks.full()) bookmarks.erase(bookmarks.begin());
    bookmarks.push_back({trail, level});
}

TrailSettings read_trail_settings(const std::filesystem::path& file, std::vector<std::string>& problems) {
    TrailSettings settings;
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return settings;
    problems = TomlFile(file, TrailSettings::version, TomlFile::BadLines::skip)
                   .read(schema::of<TrailSettings>(), &settings, TomlFile::Keys::any_optional);
    return settings;
}

void write_trail_settings(const std::filesystem::path& file, const TrailSettings& settings) {
    // A JSON string is also a TOML one.
    const LevelSettings& levels = settings.levels;
    std::string text = fmt::format(
        "version = {}\nchosen = {}\n\n[levels]\nlength = {}\nclassic = {}\nscale = {}\njitter = {}\n"
        "enemy_rate = {}\nhole_rate = {}\nenemies_from = \"{}\"\nholes_from = \"{}\"\ndifficulty = {:.2f}\n",
        TrailSettings::version, cli::json_string(settings.chosen.view()), levels.length_m, levels.classic,
        levels.scale, levels.jitter, levels.enemy_rate, levels.hole_rate, word_for(levels.enemies_from),
        word_for(levels.holes_from), levels.difficulty);
    for (const TrailSettings::Bookmark& bookmark : settings.bookmarks) {
        text += fmt::format("\n[[bookmark]]\ntrail = {}\nlevel = {}\n",
                            cli::json_string(bookmark.trail.view()), bookmark.level);
    }
    write_file(file, text);
}

}  // namespace recess::app
