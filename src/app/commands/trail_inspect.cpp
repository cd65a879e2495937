#include "app/commands/trail_inspect.hpp"

#include <fmt/format.h>

#include <vector>

#include "cli/process.hpp"
#include "cli/results.hpp"
#include "games/trail/rules/course.hpp"
#include "track/recording.hpp"

namespace recess::app {
namespace {

template <class Texts>
std::string json_strings(const Texts& texts) {
    std::vector<std::string> items;
    items.reserve(texts.size());
    for (const auto& text : texts) items.push_back(cli::json_string(text));
    return fmt::format("[{}]", fmt::join(items, ","));
}

std::string level_json(const trail::Level& level) {
    const trail::Census census = trail::census_of(level);
    return fmt::format(R"({{"platforms":{},"cells":{},"holes":{},"enemies":{},"hash":"{:016x}"}})",
                       census.platforms, census.cells, census.holes, census.enemies, trail::hash_of(level));
}

std::string inspection_json(const track::Recording& recording, const trail::Level& level) {
    const std::optional<track::Place>& start = recording.start;
    return fmt::format(
        R"({{"name":{},"format":{},"points":{},"length_m":{:.3f},"first":{},"sensors":{},"warnings":{},"level":{}}})"
        "\n",
        cli::json_string(recording.name), cli::json_string(recording.format), recording.samples.size(),
        recording.length_m,
        start ? fmt::format("[{:.7f},{:.7f}]", start->latitude, start->longitude) : "null",
        json_strings(track::sensors_of(recording)), json_strings(recording.warnings), level_json(level));
}

std::string inspection_table(const track::Recording& recording, const trail::Level& level) {
    std::string table;
    const auto row = [&](std::string_view name, std::string_view value) {
        table += fmt::format("{:<9} {}\n", name, value);
    };
    const std::optional<track::Place>& start = recording.start;
    const std::vector<std::string_view> sensors = track::sensors_of(recording);
    if (!recording.name.empty()) row("name", recording.name);
    row("format", recording.format);
    row("points", fmt::to_string(recording.samples.size()));
    row("length", fmt::format("{:.1f} m", recording.length_m));
    row("first", start ? fmt::format("{:.7f}, {:.7f}", start->latitude, start->longitude) : "a local path");
    row("sensors", sensors.empty() ? "none" : fmt::to_string(fmt::join(sensors, ", ")));
    const trail::Census census = trail::census_of(level);
    row("level", fmt::format("{} platforms, {} cells, {} holes, {} enemies (hash {:016x})", census.platforms,
                             census.cells, census.holes, census.enemies, trail::hash_of(level)));
    for (const std::string& warning : recording.warnings) row("warning", warning);
    return table;
}

}  // namespace

void trail_inspect(const std::string& name, MatchOptions options, bool json) {
    options.named[std::string(trail::track_option.name)] = name;
    const std::filesystem::path file = trail::track_file(options);
    const track::Recording recording = track::read_recording(file);
    const trail::Course course = trail::course_of(recording, trail::with_shared_recipe(options, file));
    const trail::Level level = trail::make_level(course.path, course.recipe);
    cli::print(json ? inspection_json(recording, level) : inspection_table(recording, level));
}

}  // namespace recess::app
