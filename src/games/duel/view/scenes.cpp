#include "games/duel/view/scenes.hpp"

#include <array>

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/events.hpp"
#include "games/duel/rules/moves.hpp"
#include "match/match.hpp"

namespace recess::duel {
namespace {

/// A fight whose players are put in place and told what to press. The real rules do the rest.
class Rehearsal {
public:
    Rehearsal(const Rules& rules, float distance, const char* rule_set = "classic")
        : match_(rules, MatchOptions{.named = {{"rules", rule_set}}}) {
        take_.setup = match_.setup();
        take_.roster = match_.roster();
        state().phase = Phase::fight;
        state().clock_ticks = to_ticks(41.5F);
        for (const int seat : {0, 1}) {
            match_.seat_person(seat, "");
            fighter(seat).position.x = distance * (static_cast<float>(seat) - 0.5F);
        }
        fighter(0).health = 78;
        fighter(0).energy = 64;
        fighter(1).health = 86;
        fighter(1).guard = 58;
        fighter(1).energy = 22;
    }

    State& state() { return match_.edit_state().as<State>(); }
    Fighter& fighter(int seat) { return state().fighters[seat]; }
    Input& input(int seat) { return inputs_[seat]; }
    view::Take& take() { return take_; }

    void run(float seconds) {
        for (int tick = 0; tick < to_ticks(seconds); ++tick) {
            for (const int seat : {0, 1}) match_.set_input(seat, Value::of(inputs_[seat]));
            match_.tick();
            take_.ticks.push_back({match_.state(), match_.events()});
        }
    }

    void press(int seat, Attack attack, Part part) {
        inputs_[seat].aim_at(body_of(fighter(other(seat))).volume(part).middle());
        inputs_[seat].button(attack) = true;
        run(tick_s);
        inputs_[seat].button(attack) = false;
        run(tick_s);
    }

    /// Up to the next blow that touches, or for a second.
    void await_blow() {
        const auto is_blow = [](const Event& event) { return std::holds_alternative<Hit>(event); };
        for (int tick = 0; tick < tick_rate; ++tick) {
            run(tick_s);
            if (std::ranges::any_of(match_.events().as<Event>(), is_blow)) return;
        }
    }

    /// Seat 0 makes the move of that name, and those that lead to it, as far as the start of its wind-up.
    void start_move(std::string_view name, Part last_target) {
        const Moves& moves = take_.setup.as<Setup>().moves;
        const Move& move = moves[move_named(moves, name)];
        for (const Attack& attack : move.inputs) {
            const bool last = &attack == &move.inputs.back();
            inputs_[0].walk = !last || move.hold == Hold::none ? 0 : move.hold == Hold::forward ? 1 : -1;
            press(0, attack, last ? last_target : Part::torso);
            inputs_[0].walk = 0;
            if (last) return;
            await_blow();
            run(0.1F);
        }
    }

    view::Take as_played() {
        take_.camera = {view::CameraMode::first_person, 0};
        take_.playing = true;
        return take_;
    }

private:
    match::Match match_;
    std::array<Input, 2> inputs_{};
    view::Take take_;
};

view::Take kick_scene(const Rules& rules) {
    Rehearsal fight(rules, 1.25F);
    fight.state().round = 2;
    fight.fighter(1).wins = 1;
    fight.start_move("roundhouse", Part::head);
    fight.await_blow();
    fight.run(0.165F);
    return fight.as_played();
}

view::Take block_scene(const Rules& rules) {
    Rehearsal fight(rules, 1.45F, "tactical");
    fight.input(0).block = true;
    fight.input(0).aim_at({-0.1F, 1.5F});
    fight.press(1, Attack::heavy_punch, Part::head);
    fight.input(1).aim_at({-0.6F, 0.5F});
    fight.run(0.42F);
    return fight.as_played();
}

view::Take opening_scene(const Rules& rules) {
    Rehearsal fight(rules, 2.3F);
    fight.state() = rules.start(fight.take().setup).as<State>();
    fight.input(0).aim_at({1.15F, 1.5F});
    fight.run(0.7F);
    fight.take().teach_controls = true;
    return fight.as_played();
}

Rehearsal knockout(const Rules& rules) {
    Rehearsal fight(rules, 1.1F);
    fight.fighter(1).health = 40;
    fight.state().round = 2;
    fight.fighter(0).wins = 1;
    fight.start_move("heavy_uppercut", Part::head);
    fight.await_blow();
    return fight;
}

view::Take knockout_scene(const Rules& rules) {
    Rehearsal fight = knockout(rules);
    fight.run(0.3F);
    fight.take().camera = {view::CameraMode::highlight, 0};
    return fight.take();
}

view::Take results_scene(const Rules& rules) {
    Rehearsal fight = knockout(rules);
    fight.run(8.5F);
    return fight.as_played();
}

view::Take training_scene(const Rules& rules) {
    Rehearsal fight(rules, 1.1F);
    fight.take().setup.as<Setup>().mode = Mode::training;
    fight.start_move("light_hook", Part::head);
    fight.run(0.46F);
    return fight.as_played();
}

view::Take courtyard_scene(const Rules& rules) {
    Rehearsal fight(rules, 5.5F);
    fight.input(1) = {.walk = -1, .jump = true};
    fight.input(0).crouch = true;
    fight.run(0.35F);
    fight.take().hud = false;
    return fight.take();
}

/// Eight pictures of one move, from its start to a little after it lands.
view::Take move_strip(const Rules& rules, std::string_view name, Part target) {
    Rehearsal fight(rules, 1.25F);
    fight.start_move(name, target);
    view::Take& take = fight.take();
    const std::size_t first = take.ticks.size() - 1;
    fight.await_blow();
    const std::size_t blow = take.ticks.size() - 1;
    fight.run(0.7F);
    for (const std::size_t tick :
         {first, (first + blow) / 2, blow - 11, blow - 4, blow + 2, blow + 22, blow + 40, blow + 70}) {
        const auto& [left, right] = take.ticks[tick].state.as<State>().fighters;
        const Vec3 eye{(left.position.x + right.position.x) / 2, 1.3F, 5};
        take.strip.push_back({tick, {.position = eye, .yaw = pi, .vertical_fov = radians(34)}});
    }
    take.camera.mode = view::CameraMode::free;
    take.hud = false;
    return take;
}

constexpr auto all_scenes = std::to_array<view::Scene>({
    {"duel", kick_scene},
    {"duel-tactical", block_scene},
    {"duel-opening", opening_scene},
    {"duel-knockout", knockout_scene},
    {"duel-results", results_scene},
    {"duel-training", training_scene},
    {"duel-courtyard", courtyard_scene},
    {"duel-strip-punch", [](const Rules& rules) { return move_strip(rules, "heavy_punch", Part::head); }},
    {"duel-strip-kick", [](const Rules& rules) { return move_strip(rules, "heavy_kick", Part::torso); }},
    {"duel-strip-uppercut",
     [](const Rules& rules) { return move_strip(rules, "heavy_uppercut", Part::head); }},
    {"duel-strip-axe-kick", [](const Rules& rules) { return move_strip(rules, "axe_kick", Part::head); }},
    {"duel-strip-special", [](const Rules& rules) { return move_strip(rules, "dash_punch", Part::torso); }},
});

}  // namespace

std::span<const view::Scene> scenes() {
    return all_scenes;
}

}  // namespace recess::duel
