#include "games/trail/rules/course.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/text.hpp"
#include "games/trail/rules/layout.hpp"

namespace recess::trail {
namespace {

constexpr float longest_walk_m = 500;

float number_of(const MatchOptions& options, const OptionInfo& option, double min, double max) {
    return static_cast<float>(option_number(options, option, min, max));
}

/// At a small scale, points 5 m apart would crowd their platforms.
std::size_t most_points_for(float length_m, float scale) {
    const auto fit = static_cast<std::size_t>(length_m * scale / least_gap) + 1;
    return std::clamp<std::size_t>(fit, 2, max_platforms);
}

}  // namespace

std::vector<std::filesystem::path> shipped_trails() {
    std::vector<std::filesystem::path> files;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "trail/trails", no_folder)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::stable_sort(files);
    return files;
}

std::string shipped_name(const std::filesystem::path& file) {
    const std::string stem = file.stem().string();
    return stem.substr(stem.find('-') + 1);
}

std::filesystem::path track_file(const MatchOptions& options) {
    std::string asked = option_text(options, track_option);
    std::vector<std::string> names;
    for (const std::filesystem::path& file : shipped_trails()) {
        if (shipped_name(file) == asked) return file;
        names.push_back(shipped_name(file));
    }
    std::error_code unreadable;
    if (asked.find_first_of("./") != std::string::npos || std::filesystem::exists(asked, unreadable))
        return asked;
    throw Error("--track is \"{}\", which is neither a file nor one of: {}", printable(asked),
                fmt::join(names, ", "));
}

track::ShapeOptions shape_options(const MatchOptions& options) {
    track::ShapeOptions shape{
        .longest_m = longest_walk_m,
        .most_points = max_platforms,
        .enemies = static_cast<track::Driver>(option_choice(options, enemies_from_option)),
        .holes = static_cast<track::Driver>(option_choice(options, holes_from_option)),
        .difficulty = number_of(options, difficulty_option, 0, 1)};
    if (!option_text(options, length_option).empty()) {
        shape.length_m = number_of(options, length_option, 20, longest_walk_m);
    }
    return shape;
}

Recipe recipe_of(const MatchOptions& options) {
    return {.seed = options.seed,
            .scale = number_of(options, scale_option, 1, 8),
            .jitter = number_of(options, jitter_option, 0, 10),
            .enemy_rate = number_of(options, enemy_rate_option, 0, 10) / 100,
            .hole_rate = number_of(options, hole_rate_option, 0, 40) / 100};
}

Course course_of(const track::Recording& recording, const MatchOptions& options) {
    const Recipe recipe = recipe_of(options);
    track::ShapeOptions shape = shape_options(options);
    if (!recording.shaped) {
        shape.most_points = most_points_for(shape.length_m.value_or(track::default_length_m), recipe.scale);
    }
    return {track::shape(recording, shape), recipe};
}

Course read_course(const MatchOptions& options) {
    const std::filesystem::path file = track_file(options);
    const track::Recording recording = track::read_recording(file);
    return course_of(recording, with_shared_recipe(options, file));
}

}  // namespace recess::trail
