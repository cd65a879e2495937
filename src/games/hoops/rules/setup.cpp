#include "games/hoops/rules/setup.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/props.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

namespace fs = std::filesystem;

constexpr int court_version = 1;
constexpr int tuning_version = 1;

/// One number that must be less than, or at most, another. Each side is named by the key that a user would
/// change.
struct Ordering {
    std::string_view small_key;
    float small = 0;
    std::string_view large_key;
    float large = 0;
    std::string_view cause;
    bool may_equal = false;

    bool holds() const { return small < large || (may_equal && small == large); }
    std::string message() const { return fmt::format("{}; change {} or {}", cause, small_key, large_key); }
};

std::vector<Ordering> orderings(const Setup& setup) {
    const auto& [lines, cage, basket] = std::tie(setup.court.lines, setup.court.cage, setup.court.basket);
    const Tuning& tuning = setup.tuning;
    const ShotTuning& shot = tuning.shot;
    const float board_back = basket.ring_radius + basket.board_gap + basket.board_thickness;
    std::vector<Ordering> all{
        {"lines.length", lines.length, "cage.length", cage.length, "the court is longer than its cage", true},
        {"lines.width", lines.width, "cage.width", cage.width, "the court is wider than its cage", true},
        {"lines.key_width", lines.key_width, "lines.width", lines.width, "the key is as wide as the court"},
        {"lines.key_length", lines.key_length, "lines.length", lines.length / 2,
         "the key reaches the centre line"},
        {"lines.three_point_corner", lines.three_point_corner, "lines.three_point_radius",
         lines.three_point_radius, "the three-point line's corner is outside its arc", true},
        {"basket.ring_from_end", basket.ring_from_end, "lines.length", lines.length / 4,
         "the basket is nearer to the centre than to the end line"},
        {"basket.pole_setback", basket.pole_setback + basket.pole_radius - basket.ring_from_end,
         "cage.length", (cage.length - lines.length) / 2, "the pole is outside the cage"},
        {"basket.board_gap", board_back + basket.pole_radius, "basket.pole_setback", basket.pole_setback,
         "the pole is not behind the board"},
        {"ball.radius", tuning.ball.radius * 1.4F, "basket.ring_radius", basket.ring_radius,
         "a clean shot needs a ring over 1.4 times the ball's size"},
        {"body.eye_height", tuning.body.eye_height, "body.height", tuning.body.height,
         "the eyes are above the head"},
        {"jump.min_height", tuning.jump.min_height, "jump.max_height", tuning.jump.max_height,
         "a charged jump is lower than a tap", true},
        {"pass.min_speed", tuning.pass.min_speed, "pass.max_speed", tuning.pass.max_speed,
         "a charged pass is slower than a tap", true},
        {"shot.easy_distance", shot.easy_distance, "shot.hopeless_distance", shot.hopeless_distance,
         "the easy distance is not the nearer one"},
        {"shot.timing.perfect_s", shot.timing.perfect_s, "shot.timing.early_s", shot.timing.early_s,
         "the earliest release counts as perfect"},
        {"shot.timing.perfect_s", shot.timing.perfect_s, "shot.timing.late_s", shot.timing.late_s,
         "the latest release counts as perfect"},
        {"shot.aim.perfect", shot.aim.perfect, "shot.aim.good", shot.aim.good,
         "perfect aim is not finer than good"},
        {"shot.aim.good", shot.aim.good, "shot.aim.near", shot.aim.near, "good aim is not finer than near"}};
    for (std::size_t i = 1; i < shot.tiers.size(); ++i) {
        all.push_back({"shot.tiers", shot.tiers[i].quality, "their order", shot.tiers[i - 1].quality,
                       "the tiers do not run from the best quality to the worst"});
    }
    return all;
}

std::optional<Ordering> broken_ordering(const Setup& setup) {
    const std::vector<Ordering> all = orderings(setup);
    const auto broken = std::ranges::find_if_not(all, &Ordering::holds);
    return broken != all.end() ? std::optional(*broken) : std::nullopt;
}

fs::path find_court(const std::string& name) {
    std::error_code error;
    std::set<std::string> shipped;
    for (const auto& entry : fs::directory_iterator(data_folder() / "hoops/courts", error)) {
        if (entry.path().stem() == name) return entry.path();
        shipped.insert(entry.path().stem().string());
    }
    if (fs::exists(name, error)) return name;
    throw Error("--map is \"{}\", but must be a court file or one of: {}", printable(name),
                fmt::join(shipped, ", "));
}

void require_props(const Court& court, const TomlFile& file) {
    for (std::size_t index = 0; index < court.props.size(); ++index) {
        try {
            find_prop(court.props[index].file.view());
        } catch (const Error& error) {
            throw Error("{}: {}", file.locate(fmt::format("props[{}].file", index)), error.what());
        }
    }
}

}  // namespace

Setup make_setup(const MatchOptions& match_options) {
    const double minutes = option_number(match_options, minutes_option, 0.01, max_minutes);
    Setup setup{.seed = match_options.seed,
                .team_size = option_integer(match_options, team_size_option, 1, max_players / 2),
                .match_ticks = static_cast<int>(std::lround(minutes * 60 * tick_rate))};

    const TomlFile tuning(data_folder() / "hoops/tuning.toml", tuning_version);
    tuning.read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::all_required);
    const TomlFile court(find_court(option_text(match_options, map_option)), court_version);
    court.read_strictly(court_schema(), &setup.court, TomlFile::Keys::all_required);
    require_props(setup.court, court);
    std::optional<TomlFile> changes;
    if (const std::string path = option_text(match_options, tuning_option); !path.empty()) {
        changes.emplace(path, tuning_version)
            .read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::any_optional);
    }

    if (const std::optional<Ordering> broken = broken_ordering(setup)) {
        // Blame the file that the user most likely wrote.
        for (const TomlFile* file : {changes ? &std::as_const(*changes) : &court, &court, &tuning}) {
            for (const std::string_view key : {broken->small_key, broken->large_key}) {
                if (file->has(key)) throw Error("{}: {}", file->locate(key), broken->message());
            }
        }
    }
    return setup;
}

void check_setup(const Setup& setup) {
    if (const auto broken = broken_ordering(setup))
        throw Error("the match's setup is not valid: {}", broken->cause);
}

}  // namespace recess::hoops
