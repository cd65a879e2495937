#include "games/duel/bots/plan.hpp"

#include <optional>

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "games/duel/rules/reach.hpp"

namespace recess::duel {
namespace {

constexpr float threat_range_m = 1.9F;
constexpr float dash_room_m = 1.3F;
constexpr float low_blow_m = 0.7F;
constexpr float worn_guard = 12;

/// Picks one of the things offered, each as likely as its weight, without keeping them.
template <class T>
class Lottery {
public:
    explicit Lottery(Random& random) : random_(random) {}

    void offer(const T& entry, float weight) {
        if (weight <= 0) return;
        total_ += weight;
        if (random_.unit() * total_ < weight) winner_ = entry;
    }

    bool empty() const { return total_ <= 0; }
    T winner_or(const T& fallback) const { return empty() ? fallback : winner_; }

private:
    Random& random_;
    float total_ = 0;
    T winner_{};
};

bool can_reach(const Situation& now, const Move& move, const Volume& volume) {
    Fighter lunged = now.self;
    lunged.crouching = false;
    lunged.position.x += std::min(move.lunge, std::max(now.distance() - 1, 0.0F)) * lunged.sign();
    return volume.distance_to(strike_end(move, lunged, volume.middle())) < now.setup.tuning.strike.radius / 2;
}

/// The longer a bot has kept to single blows, the likelier it is to go on from `opener`.
int choose_ending(const Situation& now, int opener, Memory& memory, bool punishing) {
    const Moves& moves = now.setup.moves;
    const float eagerness = now.skill.combos * ((punishing ? 2 : 0.6F) + to_seconds(memory.plain_ticks) / 5);
    if (!memory.random.chance(eagerness)) return opener;
    const bool charged = now.self.energy >= now.setup.tuning.energy.special_cost;
    Lottery<int> lottery(memory.random);
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Move& move = moves[index];
        if (is_basic(move) || move.inputs[0] != moves[opener].inputs[0] || (move.special && !charged))
            continue;
        lottery.offer(index, move.special ? 6 : static_cast<float>(move.inputs.size()) - 1);
    }
    return lottery.winner_or(opener);
}

/// Nothing if no blow would reach. Slow ones are for an opponent who is far off, or open for `opening_s`.
std::optional<Plan> attack(const Situation& now, Memory& memory, float opening_s) {
    const bool hurried = opening_s < 0.5F && now.distance() < 1.25F;
    const Body body = body_of(now.foe);
    const float quickest_s = now.setup.moves[basic_move(now.setup.moves, Attack::light_punch)].windup_s;
    Lottery<int> lottery(memory.random);
    for (const Attack button : all_attacks) {
        const int index = basic_move(now.setup.moves, button);
        const Move& move = now.setup.moves[index];
        if (!can_reach(now, move, body.volume(is_foot(move.limb) ? Part::thigh : Part::head))) continue;
        const float haste = (hurried ? 40 : 3) * now.skill.wits;
        lottery.offer(index, 1 / square(1 + haste * std::max(move.windup_s - quickest_s, 0.0F)));
    }
    if (lottery.empty()) return std::nullopt;
    const int opener = lottery.winner_or(0);
    const int ending = choose_ending(now, opener, memory, opening_s > 0);
    return Plan{
        .intent = Intent::attack, .move = ending, .mark = choose_mark(now, now.setup.moves[opener], memory)};
}

Plan guard_against(float height) {
    return {.intent = Intent::guard, .crouch = height < low_blow_m};
}

/// Nothing with no guard left, when the best defence is to attack.
std::optional<Plan> hold_guard(const Situation& now, float height) {
    return now.self.guard > worn_guard ? std::optional(guard_against(height)) : std::nullopt;
}

/// Likewise.
std::optional<Plan> defend(const Situation& now, Memory& memory, float height) {
    if (now.self.guard <= worn_guard) return std::nullopt;
    Lottery<Plan> lottery(memory.random);
    lottery.offer(guard_against(height), 3 + 6 * now.skill.wits);
    if (now.room_behind() > dash_room_m / 2) lottery.offer({Intent::retreat}, 1 - 0.7F * now.skill.wits);
    if (now.room_behind() > dash_room_m) lottery.offer({Intent::dash_away}, 1);
    return lottery.winner_or({});
}

/// How long the opponent will be unable to strike or guard, from now.
float opening_of(const Situation& now) {
    const Fighter& foe = now.foe;
    const bool open =
        foe.act == Act::hurt || foe.act == Act::broken || stage_of(now.setup, foe) == Stage::recovery;
    return open ? to_seconds(foe.act_length - foe.act_ticks) - now.skill.reaction_s : -1;
}

/// Whether the strike that the bot can see has still to land.
bool blow_coming(const Situation& now) {
    if (now.foe.act != Act::strike || now.foe.strike.contact != Contact::none) return false;
    const Move& move = now.setup.moves[now.foe.strike.move];
    const float left_s = to_seconds(timing_of(now.setup, move).extended - now.foe.act_ticks);
    return left_s > now.skill.reaction_s && now.distance() < 1.5F + move.lunge;
}

/// Whether it is high and level, and would cost most of the guard to stop.
bool worth_ducking(const Situation& now) {
    const Move& move = now.setup.moves[now.foe.strike.move];
    const bool level = move.path == Path::straight || move.path == Path::hook;
    return level && now.foe.strike.target.y > 1.4F &&
           2 * move.value * now.setup.tuning.guard.wear > now.self.guard;
}

/// Whether a jab from a block would land before `move` does.
bool can_interrupt(const Situation& now, int move) {
    const Move& jab = now.setup.moves[basic_move(now.setup.moves, Attack::light_punch)];
    return now.setup.moves[move].windup_s > now.setup.tuning.guard.recoil_s + jab.windup_s;
}

Plan close_in(const Situation& now, Memory& memory) {
    Lottery<Plan> lottery(memory.random);
    lottery.offer({Intent::advance}, 6);
    if (now.distance() > 2) lottery.offer({Intent::dash_in}, 3 * now.skill.aggression);
    if (now.distance() > 1.9F && now.distance() < 2.8F) lottery.offer({Intent::leap}, 1);
    return lottery.winner_or(Plan{});
}

Plan feint(const Situation& now, Memory& memory) {
    Lottery<Plan> lottery(memory.random);
    lottery.offer({Intent::wait}, 1.2F - now.skill.wits);
    if (now.room_behind() > dash_room_m / 2) lottery.offer({Intent::retreat}, 2.5F);
    if (now.room_behind() > dash_room_m && now.distance() < 1.2F) lottery.offer({Intent::dash_away}, 1);
    if (now.self.guard > worn_guard) lottery.offer(guard_against(memory.hurt_height), 3 * now.skill.wits);
    return lottery.winner_or(Plan{});
}

std::optional<Plan> answer(const Situation& now, Memory& memory) {
    const float certainty = smooth_ramp(0.35F, 0.7F, memory.habit) * std::min(2 * now.skill.wits, 1.0F);
    if (!memory.random.chance(mix(now.skill.wits, 1.0F, certainty))) return std::nullopt;
    if (now.self.act == Act::recoil || now.self.act == Act::hurt || now.self.act == Act::down) {
        // A block wins the turn, unless the opponent goes on with something quick.
        const bool own_turn =
            memory.stops[memory.blow] > 0.5F || can_interrupt(now, memory.sequels[memory.blow]);
        if (now.self.act == Act::recoil && own_turn) return attack(now, memory, 0.3F);
        return hold_guard(now, memory.hurt_height);
    }
    if (blow_coming(now))
        return worth_ducking(now) ? Plan{Intent::duck, true} : defend(now, memory, now.foe.strike.target.y);
    const bool goes_on = now.foe.act == Act::strike && memory.stops[now.foe.strike.move] <= 0.5F;
    if (opening_of(now) > -0.05F && !goes_on) return attack(now, memory, opening_of(now));
    const bool expects_blow = now.distance() < threat_range_m && (goes_on || memory.random.chance(certainty));
    return expects_blow ? hold_guard(now, memory.hurt_height) : std::nullopt;
}

}  // namespace

Vec2 choose_mark(const Situation& now, const Move& move, Memory& memory) {
    // By Part. The head is worth most, but a bot that went for nothing else would be easy to block.
    constexpr std::array<float, part_count> appeal{5, 1, 3.5F, 0.2F, 0.2F, 0.2F, 1.5F, 1, 0.3F};
    const Body body = body_of(now.foe);
    const bool reads_guard = now.foe.blocking && memory.random.chance(now.skill.wits);
    Lottery<Part> lottery(memory.random);
    for (int index = 0; index < part_count; ++index) {
        const Volume& volume = body.volumes[index];
        if ((memory.missed && volume.part == memory.target) || !can_reach(now, move, volume)) continue;
        const bool covered = reads_guard && std::abs(volume.middle().y - now.foe.aim.y) < 0.35F;
        const bool stoops = !is_foot(move.limb) && is_leg(volume.part);
        lottery.offer(volume.part, appeal[index] * (covered ? 0.1F : 1) * (stoops ? 0.1F : 1));
    }
    memory.target = lottery.winner_or(Part::torso);
    Vec2 mark = now.foe.to_local(body.volume(memory.target).middle());
    mark.y += memory.random.bell(now.skill.aim_error);
    mark.x += memory.random.bell(now.skill.aim_error);
    return mark;
}

Plan decide(const Situation& now, Memory& memory) {
    if (now.foe.floored() && now.foe.act_ticks < now.foe.act_length / 2) {
        return {now.distance() > 1.5F ? Intent::advance : Intent::wait};
    }
    if (const auto plan = answer(now, memory)) return *plan;
    const float fear = std::min(memory.pain / 14, 1.0F) * mix(0.35F, 0.9F, now.skill.wits);
    if (now.distance() < threat_range_m && memory.random.chance(fear)) {
        if (const auto plan = defend(now, memory, memory.hurt_height)) return *plan;
    }
    const std::optional<Plan> blow = attack(now, memory, 0);
    if (!blow) {
        const bool presses =
            now.distance() > threat_range_m || memory.random.chance(0.2F + now.skill.aggression / 2);
        return presses ? close_in(now, memory) : feint(now, memory);
    }
    return now.self.guard <= worn_guard || memory.random.chance(now.skill.aggression) ? *blow
                                                                                      : feint(now, memory);
}

}  // namespace recess::duel
