#include "games/hoops/rules/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/props.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "games/hoops/rules/court_check.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/rules/ordering.hpp"
#include "games/hoops/rules/party.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

constexpr int tuning_version = 1;

std::vector<Ordering> orderings(const Setup& setup) {
    const Tuning& tuning = setup.tuning;
    const ShotTuning& shot = tuning.shot;
    std::vector<Ordering> all{
        {"ball.radius", tuning.ball.radius * 1.4F, "basket.ring_radius", setup.court.basket.ring_radius,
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

void require_props(const Court& court, const TomlFile& file) {
    for (std::size_t index = 0; index < court.props.size(); ++index) {
        if (std::ranges::count(stock_props, court.props[index].file.view()) > 0) continue;
        try {
            find_prop(court.props[index].file.view());
        } catch (const Error& error) {
            throw Error("{}: {}", file.locate(fmt::format("props[{}].file", index)), error.what());
        }
    }
}

void throw_party(Setup& setup, const std::string& rules) {
    Court kit;
    TomlFile(data_folder() / "hoops/party.toml", court_version)
        .read_strictly(court_schema(), &kit, TomlFile::Keys::any_optional);
    add_party_rules(setup, kit, rules);
    if (const auto fault = find_court_fault(setup))
        throw Error("--party {} does not fit this court: {}", rules, fault->message());
}

}  // namespace

Setup make_setup(const MatchOptions& match_options) {
    if (!option_text(match_options, challenge_option).empty())
        return official_setup(heat_asked_for(match_options), {});
    const double minutes = option_number(match_options, minutes_option, 0.01, max_minutes);
    Setup setup{.seed = match_options.seed,
                .team_size = option_integer(match_options, team_size_option, 1, max_players / 2),
                .match_ticks = static_cast<int>(std::lround(minutes * 60 * tick_rate))};

    const TomlFile tuning(data_folder() / "hoops/tuning.toml", tuning_version);
    tuning.read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::all_required);
    const TomlFile court(find_court(option_text(match_options, map_option)), court_version);
    setup.court = read_court(court);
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
    if (const auto fault = find_court_fault(setup))
        throw Error("{}: {}", court.locate(fault->key), fault->message());
    if (const std::string rules = option_text(match_options, party_option);
        rules != party_option.default_value)
        throw_party(setup, rules);
    return setup;
}

void check_setup(const Setup& setup) {
    if (const auto broken = broken_ordering(setup))
        throw Error("the match's setup is not valid: {}", broken->cause);
    if (setup.challenge != Challenge::none && (setup.teams != 2 || setup.mode != Mode::match))
        throw Error("the match's setup is not valid: it is a challenge and another kind of match at once");
    if (seat_count(setup) > max_players)
        throw Error("the match's setup is not valid: it has more than {} players", max_players);
    if (const auto fault = find_court_fault(setup))
        throw Error("the match's setup is not valid: {}", fault->cause);
}

}  // namespace recess::hoops
