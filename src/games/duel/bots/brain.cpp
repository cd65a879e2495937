#include "games/duel/bots/brain.hpp"

#include "games/duel/rules/moves.hpp"

namespace recess::duel {
namespace {

constexpr int decision_ticks = tick_rate / 4;
constexpr float pain_kept = 0.994F;    // Each tick, so it halves in about a second.
constexpr float habit_kept = 0.9994F;  // In ten.

const BotTuning& tuning_of(const Tuning& tuning, Skill skill) {
    return skill == Skill::rookie ? tuning.rookie : skill == Skill::pro ? tuning.pro : tuning.legend;
}

}  // namespace

Brain::Brain(const Setup& setup, int seat, Skill skill)
    : seat_(seat),
      skill_(tuning_of(setup.tuning, skill)),
      memory_{.random = Random::stream(setup.seed, static_cast<std::uint32_t>(seat))} {
    memory_.stops.fill(0.7F);
}

Input Brain::think(const Setup& setup, const State& state) {
    if (round_ != state.round) start_afresh(state);
    const Fighter& self = state.fighters[seat_];
    sightings_[state.tick % remembered_ticks] = state.fighters[other(seat_)];
    const int seen_tick = state.tick + remembered_ticks - to_ticks(skill_.reaction_s);
    // Anyone can tell where a body is going, so only what it does is seen late.
    Fighter foe = sightings_[seen_tick % remembered_ticks];
    foe.position = state.fighters[other(seat_)].position;
    const Situation now{setup, skill_, self, foe};

    study(setup, sightings_[(seen_tick + remembered_ticks - 1) % remembered_ticks], foe);
    feel(now, state.fighters[other(seat_)]);
    if (state.phase == Phase::fight && state.pause_ticks == 0 && --until_decision_ <= 0 && !committed(now)) {
        plan_ = decide(now, memory_);
        plan_ticks_ = pressed_ = 0;
        until_decision_ = decision_ticks - 4 + memory_.random.below(9);
    }
    aim_ += Vec2(limit_length(Vec3(gaze_target(now) - aim_, 0), skill_.aim_speed * tick_s));

    Input input{.crouch = plan_.crouch, .block = plan_.intent == Intent::guard};
    input.aim_at(aim_);
    if (state.phase == Phase::fight) {
        work_legs(now, input);
        if (plan_.intent == Intent::attack) work_attack(now, input);
    }
    ++plan_ticks_;
    return input.discreet(setup.rules);
}

void Brain::start_afresh(const State& state) {
    round_ = state.round;
    sightings_.fill(state.fighters[other(seat_)]);
    last_self_ = state.fighters[seat_];
    aim_ = last_self_.aim;
    plan_ = {};
    memory_.pain = 0;
    until_decision_ = memory_.random.below(decision_ticks);
}

/// Learns which of the opponent's strikes they follow up.
void Brain::study(const Setup& setup, const Fighter& before, const Fighter& foe) {
    const bool started = stage_of(setup, foe) == Stage::windup && stage_of(setup, before) != Stage::windup;
    if (!started || before.strike.move == no_move) return;
    const bool followed = !is_basic(setup.moves[foe.strike.move]);
    const bool had_the_chance = before.strike.contact != Contact::none;
    float& stops = memory_.stops[before.strike.move];
    if (followed) memory_.sequels[before.strike.move] = foe.strike.move;
    if (followed || had_the_chance) stops = mix(stops, followed ? 0.0F : 1.0F, 0.4F);
}

/// What happens to its own body, a bot knows at once.
void Brain::feel(const Situation& now, const Fighter& foe) {
    const Fighter& self = now.self;
    memory_.pain = memory_.pain * pain_kept + std::max(last_self_.health - self.health, 0.0F);
    memory_.habit *= habit_kept;
    ++memory_.plain_ticks;
    if (self.health < last_self_.health || self.guard < last_self_.guard) {
        const float height = foe.strike.target.y - self.position.y;
        memory_.habit =
            mix(memory_.habit, std::abs(height - memory_.hurt_height) < 0.25F ? 1.0F : 0.0F, 0.4F);
        memory_.hurt_height = height;
        memory_.blow = std::max(foe.strike.move, 0);
        plan_ = {.intent = self.blocking ? Intent::guard : Intent::wait, .crouch = self.crouching};
        until_decision_ = 0;
    }
    if (stage_of(now.setup, self) == Stage::recovery) memory_.missed = self.strike.contact != Contact::hit;
    if (self.act == Act::free && last_self_.act == Act::strike) until_decision_ = 0;
    last_self_ = self;
}

bool Brain::committed(const Situation& now) const {
    if (now.self.act == Act::strike) return true;
    if (plan_.intent == Intent::duck) return stage_of(now.setup, now.foe) == Stage::windup;
    return plan_.intent == Intent::attack && pressed_ == 0 && plan_ticks_ < 2 * decision_ticks;
}

Vec2 Brain::gaze_target(const Situation& now) const {
    const Fighter& foe = now.foe;
    if (plan_.intent != Intent::guard) return foe.position + Vec2(plan_.mark.x * foe.sign(), plan_.mark.y);
    float height = now.self.position.y + memory_.hurt_height;
    if (now.setup.rules == RuleSet::tactical) height = foe.aim.y;
    if (stage_of(now.setup, foe) == Stage::windup) height = foe.strike.target.y;
    return {now.self.position.x + 0.6F * now.self.sign(), height};
}

void Brain::work_legs(const Situation& now, Input& input) const {
    const int forward = now.self.facing;
    // Let go, tap, let go, tap.
    const int taps = plan_ticks_ < 16 && plan_ticks_ / 4 % 2 == 1 ? 1 : 0;
    switch (plan_.intent) {
        case Intent::advance: input.walk = now.distance() > 1 ? forward : 0; break;
        case Intent::retreat: input.walk = now.room_behind() > 0.3F ? -forward : 0; break;
        case Intent::dash_in: input.walk = taps * forward; break;
        case Intent::dash_away: input.walk = -taps * forward; break;
        case Intent::leap:
            input.walk = forward;
            input.jump = plan_ticks_ < 4;
            break;
        default: break;
    }
}

void Brain::work_attack(const Situation& now, Input& input) {
    const Move& ending = now.setup.moves[plan_.move];
    if (pressed_ == std::ssize(ending.inputs)) return;
    if (pressed_ > 0) {
        if (stage_of(now.setup, now.self) != Stage::recovery || !now.self.presses.empty()) return;
        if (std::ssize(now.setup.moves[now.self.strike.move].inputs) != pressed_) return;
        // It gives up on a miss, unless what comes next covers ground.
        if (now.self.strike.contact == Contact::none && ending.lunge < 1) return;
    } else if (now.self.act != Act::free && now.self.act != Act::recoil) {
        return;
    }
    if (length(gaze_target(now) - aim_) > 0.06F || now.self.input.holds(ending.inputs[pressed_])) return;

    input.button(ending.inputs[pressed_++]) = true;
    if (pressed_ > 1) memory_.plain_ticks = 0;
    if (pressed_ < std::ssize(ending.inputs)) {
        plan_.mark = choose_mark(now, ending, memory_);
    } else if (ending.hold != Hold::none) {
        input.walk = ending.hold == Hold::forward ? now.self.facing : -now.self.facing;
    }
}

}  // namespace recess::duel
