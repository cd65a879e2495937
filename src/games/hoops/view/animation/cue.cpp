#include "games/hoops/view/animation/cue.hpp"

#include "view/animation/signature.hpp"

#include <algorithm>
#include <utility>

#include "games/hoops/rules/referee.hpp"

namespace recess::hoops {
namespace {

constexpr float gesture_length_s(Act gesture) {
    switch (gesture) {
        case Act::shoot: return 0.8F;
        case Act::slam: return 0.6F;
        case Act::gather: return 0.13F;
        case Act::pass:
        case Act::swat: return 0.34F;
        default: return 0;
    }
}

Act act_with_ball(const Player& player, bool just_caught) {
    switch (player.grip) {
        case Grip::aim: return player.charge_ticks > 0 || !player.grounded ? Act::charge : Act::aim;
        case Grip::pass: return Act::wind_up;
        case Grip::dunk: return Act::dunk;
        default: break;
    }
    if (!player.grounded) return Act::hold;
    return just_caught ? Act::gather : Act::dribble;
}

/// Whether the ball is about to come within reach. `leeway` scales every limit.
bool expects_ball(const Moment& moment, int seat, float leeway) {
    constexpr float warning_s = 0.38F;
    const Ball& ball = moment.state.ball;
    const Player& player = moment.state.players[seat];
    const bool off_limits = ball.flight == Flight::held || ball.flight == Flight::shot ||
                            ball.flight == Flight::dunk || ball.flight == Flight::dead;
    if (off_limits || player.no_catch_ticks > 0) return false;
    if (ball.receiver == seat) return true;
    const Tuning& tuning = moment.setup.tuning;
    const Vec3 gap = ball.position - (player.position + up * (tuning.body.reach_height / 2));
    const Vec3 closing = player.velocity - ball.velocity;
    const float nearest_s =
        std::clamp(dot(gap, closing) / (dot(closing, closing) + 1e-3F), 0.0F, warning_s * leeway);
    return dot(gap, heading(player.input.yaw)) > 0 &&
           length(gap - closing * nearest_s) < 1.2F * tuning.handling.catch_reach * leeway;
}

/// Whether an opponent has the ball close by, and in front.
bool marks_carrier(const State& state, int seat, float leeway) {
    constexpr float range = 3.6F;
    const int holder = state.ball.holder;
    if (holder == nobody || team_of(state, holder) == team_of(state, seat) || state.phase != Phase::live)
        return false;
    const Player& player = state.players[seat];
    const Vec3 gap = flat(state.players[holder].position - player.position);
    return length(gap) < range * leeway &&
           std::abs(wrap_angle(yaw_of(gap) - player.input.yaw)) < radians(80) * leeway;
}

/// Whether a jump is at the ball: one that an opponent has close by, or that is overhead.
bool contests_ball(const State& state, int seat) {
    constexpr float range = 4.5F;
    const Ball& ball = state.ball;
    const bool ours = ball.holder != nobody && team_of(state, ball.holder) == team_of(state, seat);
    return !ours && state.phase == Phase::live &&
           flat_distance(ball.position, state.players[seat].position) < range;
}

float progress_of(const Moment& moment, const Player& player, Act act) {
    // Counters move a tick at a time, which slow motion would show.
    const float early_s = std::clamp(moment.time_s - to_seconds(moment.state.tick), -tick_s, tick_s);
    const auto counted = [&](int ticks, float whole_s) {
        return ramp(0, whole_s, to_seconds(ticks) + early_s);
    };
    const Tuning& tuning = moment.setup.tuning;
    switch (act) {
        case Act::dribble: return counted(moment.state.ball.dribble_ticks, tuning.handling.dribble_s);
        case Act::charge: return counted(player.charge_ticks, tuning.shot.power.charge_s);
        case Act::wind_up: return counted(player.charge_ticks, tuning.pass.charge_s);
        case Act::dunk: return counted(player.dunk_ticks, tuning.dunk.duration_s);
        case Act::down:
            return counted(to_ticks(tuning.knockdown.down_s) - player.down_ticks, tuning.knockdown.down_s);
        default: return 0;
    }
}

Vec3 interest_of(const Moment& moment, int seat, Act act) {
    const Player& player = moment.state.players[seat];
    const Ball& ball = moment.state.ball;
    const Vec3 eye = up * moment.setup.tuning.body.eye_height;
    switch (act) {
        case Act::aim:
        case Act::charge:
        case Act::slam:
        case Act::dunk: return attacked_hoop(moment.setup, moment.state, seat).ring;
        case Act::down:
        case Act::triumph:
        case Act::sulk: return player.position + eye + heading(player.input.yaw) * 10.0F;
        default: break;
    }
    if (ball.holder == nobody) return ball.position;
    // Nobody nods along with a dribble.
    if (ball.holder != seat) return moment.state.players[ball.holder].position + eye * 0.75F;
    return player.position + eye + look_direction(player.input.yaw, player.input.pitch) * 10.0F;
}

}  // namespace

const Cue& CueReader::read(const Moment& moment) {
    remember(moment);
    const State& state = moment.state;
    const Act act = choose(moment);
    if (act == cue_.act) {
        cue_.age_s = std::max(cue_.age_s + moment.delta_s, 0.0F);
    } else {
        // A dunk ends in the style that it began in.
        cue_ = {.act = act, .variant = act == Act::slam ? cue_.variant : seat_ / 2 + state.shots};
        if (const auto move = view::signature_move(moment.roster.seats[seat_]); move && act == Act::triumph)
            cue_.variant =
                static_cast<int>(std::ranges::find(view::celebrations, *move) - view::celebrations.begin());
        if (act == Act::down)
            cue_.fall = state.players[seat_].face_down ? view::Fall::forward : view::Fall::backward;
        bounces_ = 0;
    }
    if (act == gesture_ && is_gesturing(moment)) cue_.age_s = moment.time_s - gesture_at_s_;
    const float last_progress = std::exchange(cue_.progress, progress_of(moment, state.players[seat_], act));
    const bool new_bounce =
        act == Act::dribble && cue_.age_s > 0 && std::abs(cue_.progress - last_progress) > 0.5F;
    if (new_bounce) pass_between_hands(moment);
    cue_.interest = interest_of(moment, seat_, act);
    return cue_;
}

/// The ball goes to the side that its carrier is moving toward, and from side to side while they stand.
void CueReader::pass_between_hands(const Moment& moment) {
    if (moment.delta_s < 0) {
        cue_.to_hand = cue_.from_hand;
        return;
    }
    const Player& player = moment.state.players[seat_];
    const float leftward = -dot(player.velocity, right_of(heading(player.input.yaw)));
    const bool showing_off = length(player.velocity) < 2 && ++bounces_ % 4 == 2;
    const bool from_inside = moment.first_person && moment.viewer == seat_;
    cue_.from_hand = cue_.to_hand;
    cue_.to_hand = (leftward > 2 || showing_off) && !from_inside ? skeleton::left : skeleton::right;
}

void CueReader::remember(const Moment& moment) {
    if (moment.cut) *this = CueReader(seat_);
    if (moment.state.phase != Phase::stoppage) mood_ = Act::free;
    if (moment.delta_s < 0) return;
    const auto note = [&](const auto* event, Act gesture) {
        if (event == nullptr || event->player != seat_) return;
        gesture_ = gesture;
        gesture_at_s_ = moment.time_s;
    };
    for (const Event& event : moment.events) {
        note(std::get_if<Shot>(&event), Act::shoot);
        note(std::get_if<Pass>(&event), Act::pass);
        note(std::get_if<Dunk>(&event), Act::slam);
        note(std::get_if<Block>(&event), Act::swat);
        note(std::get_if<Catch>(&event), Act::gather);
        if (const auto* basket = std::get_if<Basket>(&event)) {
            const Act joy = basket->player == seat_ ? Act::triumph : Act::applaud;
            mood_ = basket->team == team_of(moment.setup, seat_) ? joy : Act::sulk;
            mood_at_s_ = moment.time_s + 0.1F + 0.06F * static_cast<float>(seat_);  // It sinks in one by one.
        }
    }
}

bool CueReader::is_gesturing(const Moment& moment) const {
    const float age_s = moment.time_s - gesture_at_s_;
    return age_s >= 0 && age_s < gesture_length_s(gesture_);
}

Act CueReader::choose(const Moment& moment) const {
    const State& state = moment.state;
    const Player& player = state.players[seat_];
    if (player.down_ticks > 0) return Act::down;
    if (state.ball.holder == seat_) return act_with_ball(player, is_gesturing(moment));
    if (is_gesturing(moment) && gesture_ != Act::gather) return gesture_;
    if (state.phase == Phase::over) {
        const int winner = leader(state);
        return winner == nobody ? Act::applaud : winner == team_of(state, seat_) ? Act::triumph : Act::sulk;
    }
    if (mood_ != Act::free && moment.time_s >= mood_at_s_) return mood_;
    return choose_without_ball(moment);
}

Act CueReader::choose_without_ball(const Moment& moment) const {
    // An act under way has looser limits than one about to start, and a least length, so that none flickers.
    const auto leeway = [&](Act act) { return cue_.act == act ? 1.3F : 1; };
    const Player& player = moment.state.players[seat_];
    const auto just_begun = [&](Act act) {
        return cue_.act == act && cue_.age_s < 0.3F && moment.delta_s >= 0;
    };
    if (just_begun(Act::reach) || expects_ball(moment, seat_, leeway(Act::reach))) return Act::reach;
    if (player.dash_ticks > 0) return Act::dash;
    if (player.jump_ticks > 0) return Act::coil;
    if (!player.grounded) {
        if (cue_.act == Act::block) return Act::block;
        return player.velocity.y > 0 && contests_ball(moment.state, seat_) ? Act::block : Act::leap;
    }
    if (player.call_ticks > 0) return Act::call;
    if (just_begun(Act::guard) || marks_carrier(moment.state, seat_, leeway(Act::guard))) return Act::guard;
    const State& state = moment.state;
    if (state.ball.flight != Flight::shot) return Act::free;
    return team_of(state, state.attempt.player) == team_of(state, seat_) ? Act::hope : Act::dread;
}

}  // namespace recess::hoops
