#include "games/orbit/view/hud/scenes.hpp"

#include <array>
#include <deque>
#include <functional>

#include "games/orbit/view/controls/shot.hpp"
#include "games/orbit/view/hud/hazard.hpp"
#include "match/match.hpp"
#include "view/preferences.hpp"

namespace recess::orbit {
namespace {

using Cue = std::function<bool(const Setup& setup, const State& state)>;

/// Seat 0's view of the two seconds that lead up to `cue`, or to the end of the match.
view::Take sortie_until(match::Match match, const Cue& cue) {
    std::deque<view::Take::Tick> ticks;
    do {
        match.tick();
        ticks.push_back({match.state(), match.events()});
        if (std::ssize(ticks) > to_ticks(2)) ticks.pop_front();
    } while (!match.finished() && !cue(match.setup().as<Setup>(), match.state().as<State>()));
    return {.setup = match.setup(),
            .roster = match.roster(),
            .ticks = {ticks.begin(), ticks.end()},
            .first_tick = match.ticks() - static_cast<int>(ticks.size()) + 1,
            .camera = {view::CameraMode::first_person, 0},
            .playing = true};
}

match::Match sortie(const Rules& rules, const char* mode, const char* minutes = "5") {
    return {rules, {.seed = 2, .named = {{"mode", mode}, {"minutes", minutes}}}};
}

bool has_a_shot(const Setup& setup, const State& state) {
    const std::optional<LinedUpShot> shot = line_up_shot(setup, state, 0, view::Preferences{}.aim_assist);
    return state.ships[0].statistics.kills > 0 && shot && shot->lands && shot->lead.seconds > 0.35F;
}

view::Take stage_hud(const Rules& rules) {
    return sortie_until(sortie(rules, "free"), [](const Setup& setup, const State& state) {
        return state.ships[0].calm_ticks < tick_rate / 2 && state.ships[0].attacker != nobody &&
               has_a_shot(setup, state);
    });
}

view::Take stage_hud_teams(const Rules& rules) {
    return sortie_until(sortie(rules, "teams"), [](const Setup& /*setup*/, const State& state) {
        const Ship& own = state.ships[0];
        return own.flying && std::ranges::any_of(state.ships, [](const Ship& it) {
                   return !it.flying && it.attacker == 0 && it.age_ticks == tick_rate / 3;
               });
    });
}

view::Take stage_hud_waves(const Rules& rules) {
    return sortie_until(sortie(rules, "waves"), [](const Setup& setup, const State& state) {
        return line_up_shot(setup, state, 0, 1).has_value();
    });
}

/// Hands off, and straight at the largest body.
view::Take stage_pull_up(const Rules& rules) {
    match::Match match = sortie(rules, "free");
    const auto& setup = match.setup().as<Setup>();
    const Globe planet = std::ranges::max(Sky(setup.system, 0).bodies(), {}, &Globe::radius);
    const Vec3 outward = direction_of(planet.position);
    static_cast<Motion&>(match.edit_state().as<State>().ships[0]) =
        cruising(setup, planet.position - outward * 230.0F + up * 35.0F, outward);
    match.seat_person(0, "You");
    return sortie_until(std::move(match), [](const Setup& battle, const State& state) {
        const std::optional<Hazard> hazard = hazard_ahead(battle, state.tick, state.ships[0]);
        return hazard && hazard->kind == Hazard::Kind::body && hazard->urgency > 0.4F;
    });
}

view::Take stage_respawn(const Rules& rules) {
    return sortie_until(sortie(rules, "free"), [](const Setup& setup, const State& state) {
        return !state.ships[0].flying &&
               state.ships[0].age_ticks == to_ticks(setup.tuning.match.early_respawn_s);
    });
}

view::Take stage_results(const Rules& rules) {
    view::Take take =
        sortie_until(sortie(rules, "free", "2"), [](const Setup&, const State&) { return false; });
    take.ticks.insert(take.ticks.end(), tick_rate / 2, view::Take::Tick(take.ticks.back()));
    return take;
}

constexpr std::array<view::Scene, 6> all_hud_scenes{{{"orbit-hud", stage_hud},
                                                     {"orbit-hud-teams", stage_hud_teams},
                                                     {"orbit-hud-waves", stage_hud_waves},
                                                     {"orbit-pull-up", stage_pull_up},
                                                     {"orbit-respawn", stage_respawn},
                                                     {"orbit-results", stage_results}}};

}  // namespace

std::span<const view::Scene> hud_scenes() {
    return all_hud_scenes;
}

}  // namespace recess::orbit
