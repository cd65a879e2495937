#include <fmt/format.h>

#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/practice.hpp"
#include "games/hoops/view/lessons/drills.hpp"
#include "games/hoops/view/lessons/lessons.hpp"

namespace recess::hoops {
namespace {

constexpr float spot_radius = 1.1F;
constexpr float praise_s = 1.8F;
constexpr float wind_up_s = 0.35F;

Vec3 on_court(const Setup& setup, const Vec3& from_ring) {
    return flat(hoop_of(setup.court, team_of(setup, pupil_seat)).ring) + from_ring;
}

Vec3 place_of(const Setup& setup, const Drill& drill, int seat) {
    const std::optional<Vec3> place = seat == mate_seat    ? drill.mate
                                      : seat == rival_seat ? drill.rival
                                                           : std::nullopt;
    const float side = team_of(setup, seat) == team_of(setup, pupil_seat) ? -1 : 1;
    const Vec3 sideline{side * (setup.court.lines.width / 2 + 0.5F), 0, -3 - 1.5F * static_cast<float>(seat)};
    return on_court(setup, place.value_or(sideline));
}

/// Jogs to `place`, and there watches the pupil.
Input jog_to(const State& state, int seat, const Vec3& place) {
    constexpr float pace = 0.8F;
    constexpr float turn_speed = 7;  // rad/s.
    const Player& self = state.players[seat];
    const Vec3 way = flat(place - self.position);
    const Vec3 move = limit_length(way - limit_length(way, 0.2F), pace);
    const Vec3 gaze = length(way) > 2 ? way : state.players[pupil_seat].position - self.position;
    const float yaw = wrap_angle(self.input.yaw +
                                 approach(0, wrap_angle(yaw_of(gaze) - self.input.yaw), turn_speed * tick_s));
    return {
        .move_right = dot(move, right_of(heading(yaw))), .move_forward = dot(move, heading(yaw)), .yaw = yaw};
}

void hand_ball_to(const Setup& setup, State& state, int seat) {
    if (state.ball.holder == seat) return;
    if (state.ball.holder != nobody) release_ball(setup, state, Flight::loose, {});
    return seat == pupil_seat ? call_ball_back(state) : give_ball(setup, state, seat);
}

class Tutorial final : public view::Lesson {
public:
    Tutorial(const Rules& rules, int first_step) : rules_(rules), step_(first_step) {}

    match::Match start() const override {
        Value value = rules_.make_setup({.named = {{"team-size", "2"}}});
        auto& setup = value.as<Setup>();
        setup.mode = Mode::practice;
        match::Match match(rules_, value, match::bot_roster(rules_, value, {Skill::rookie}));
        auto& state = match.edit_state().as<State>();
        state.players[pupil_seat].position = on_court(setup, {0, 0, -16});
        for (int seat = rival_seat; seat < seat_count(state); ++seat) {
            match.seat_person(seat, Roster(match.roster()).seats[seat].name.view());
            state.players[seat].position = place_of(setup, drill(), seat);
            state.players[seat].input.yaw = pi;
        }
        hand_ball_to(setup, state, drill().ball);
        if (state.ball.holder != nobody) state.ball.position = carry_spot(setup, state, state.ball.holder);
        return match;
    }

    void direct(match::Match& match) override {
        if (finished()) return;
        const auto& setup = match.setup().as<Setup>();
        auto& state = match.edit_state().as<State>();
        if (!passed_at_) {
            judge(setup, state, match.events().as<Event>());
            mind_ball(setup, state);
        } else if (state.tick - *passed_at_ > to_ticks(praise_s)) {
            ++step_;
            passed_at_.reset();
            arrived_ = false;
            hand_ball_to(setup, state, drill().ball);
        }
        play_others(setup, state, match);
    }

    view::LessonCard card(const match::Match& match) const override {
        const auto name = [&](int seat) { return match.roster().seats[seat].name.view(); };
        view::LessonCard card{
            .title = std::string(passed_at_ ? drill().praise : drill().title),
            .text = fmt::format(fmt::runtime(drill().text), fmt::arg("mate", name(mate_seat)),
                                fmt::arg("rival", name(rival_seat))),
            .tips = drill().tips,
            .step = step_,
            .steps = static_cast<int>(drills().size()),
            .passed = passed_at_.has_value(),
            .next = "Skip"};
        if (drill().mate && !drill().spot && !passed_at_)
            card.beacon = {flat(match.state().as<State>().players[mate_seat].position), spot_radius};
        if (!on_the_way()) return card;
        card.beacon = {on_court(match.setup().as<Setup>(), *drill().spot), spot_radius};
        if (drill().passes != nullptr) {
            card.text = "Take the ball to the circle.";
            card.tips = drills().front().tips;
        }
        return card;
    }

    bool finished() const override { return step_ >= std::ssize(drills()); }
    std::unique_ptr<Lesson> next() const override { return std::make_unique<Tutorial>(rules_, step_ + 1); }
    std::unique_ptr<Lesson> again() const override { return std::make_unique<Tutorial>(rules_, 0); }

private:
    const Drill& drill() const { return finished() ? drills().back() : drills()[step_]; }
    bool on_the_way() const { return drill().spot && !arrived_ && !passed_at_; }

    void judge(const Setup& setup, const State& state, std::span<const Event> events) {
        const Player& pupil = state.players[pupil_seat];
        if (on_the_way())
            arrived_ = flat_distance(pupil.position, on_court(setup, *drill().spot)) < spot_radius;
        if (drill().passes == nullptr) {
            if (arrived_) passed_at_ = state.tick;
            return;
        }
        // Whoever can do a thing without going to the circle has nothing to learn there; but a match needs a
        // rival.
        const bool counts = arrived_ || !drill().rival_plays;
        for (const Event& event : events) {
            if (std::holds_alternative<Shot>(event)) shot_from_air_ = !pupil.grounded;
            if (counts && drill().passes(event, shot_from_air_)) passed_at_ = state.tick;
        }
    }

    /// Nobody has to chase a miss, and the ball never ends up with someone who has no use for it.
    void mind_ball(const Setup& setup, State& state) const {
        const Ball& ball = state.ball;
        const bool contest = drill().rival_plays && arrived_;
        const bool stray = ball.holder == nobody
                               ? !contest && (ball.flight == Flight::loose ||
                                              (ball.flight == Flight::rebound && ball.position.y < 2))
                               : ball.holder != drill().ball && !(contest && ball.holder == rival_seat);
        if (stray && !passed_at_) hand_ball_to(setup, state, drill().ball);
    }

    void play_others(const Setup& setup, const State& state, match::Match& match) {
        const bool calling = state.players[pupil_seat].call_ticks > 0 && drill().passes != nullptr;
        for (int seat = rival_seat; seat < seat_count(state); ++seat) {
            Input input = jog_to(state, seat, place_of(setup, drill(), seat));
            const bool answering = calling && seat == mate_seat && state.ball.holder == seat;
            input.pass = input.charge = answering && state.players[seat].charge_ticks < to_ticks(wind_up_s);
            match.set_input(seat, Value::of(input));
        }
        if (drill().rival_plays && arrived_ && !match.roster().seats[rival_seat].bot)
            match.seat_bot(rival_seat);
    }

    const Rules& rules_;
    int step_;
    bool arrived_ = false;
    bool shot_from_air_ = false;
    std::optional<int> passed_at_;  ///< The tick.
};

}  // namespace

std::unique_ptr<view::Lesson> make_tutorial(const Rules& rules, const MatchOptions& /*match_options*/) {
    return std::make_unique<Tutorial>(rules, 0);
}

}  // namespace recess::hoops
