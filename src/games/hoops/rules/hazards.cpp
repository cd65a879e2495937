#include "games/hoops/rules/hazards.hpp"

#include "games/hoops/rules/ball.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

constexpr std::uint32_t first_wind_stream = 100;  // Past those of the players and the bots.

const Trampoline* trampoline_at(const Court& court, const Vec3& spot) {
    for (const Trampoline& trampoline : court.trampolines) {
        if (flat_distance(spot, on_floor(trampoline.position)) < trampoline.radius) return &trampoline;
    }
    return nullptr;
}

const Trapdoor* pit_at(const Court& court, const State& state, const Vec3& spot) {
    for (const Trapdoor& trapdoor : court.trapdoors) {
        if (is_over(trapdoor, spot) && is_open(trapdoor, state.play_ticks)) return &trapdoor;
    }
    return nullptr;
}

/// Whatever a machine throws goes toward the middle of the court, and so never against the fence.
Vec3 inward_from(const Vec3& spot) {
    return direction_of(flat(-spot));
}

void work_trapdoor(const Setup& setup, const Trapdoor& trapdoor, int ticks_before, int ticks,
                   Events& events) {
    const Vec3 spot = on_floor(trapdoor.position);
    const bool open = is_open(trapdoor, ticks);
    if (open != is_open(trapdoor, ticks_before)) {
        events.push_back(Hatch{spot, open ? Hatch::Move::opens : Hatch::Move::shuts});
    } else if (ticks > 0 && ticks_until(trapdoor.opens, ticks) == to_ticks(setup.tuning.hazards.warning_s)) {
        events.push_back(Hatch{spot, Hatch::Move::rattles});
    }
}

void burst(const Setup& setup, State& state, const Cannon& cannon, const Vec3& spot, Events& events) {
    events.push_back(Burst{spot});
    if (state.phase != Phase::live) return;
    for (int seat = 0; seat < seat_count(state); ++seat) {
        const Player& player = state.players[seat];
        const bool spared = player.down_ticks > 0 || player.immune_ticks > 0 || player.pit_ticks > 0 ||
                            player.grip == Grip::dunk;
        if (spared || length(player.position - spot) > cannon.blast_radius) continue;
        throw_down(setup, state, seat, direction_of(flat(player.position - spot), inward_from(spot)));
        events.push_back(Shelled{seat});
    }
}

void work_cannon(const Setup& setup, State& state, const Cannon& cannon, Shell& shell, Events& events) {
    if (shell.ticks > 0 && --shell.ticks == 0) burst(setup, state, cannon, shell.target, events);
    if (ticks_since(cannon.fires, state.play_ticks) != 0) return;
    shell = {cannon_target(setup, state, cannon), to_ticks(cannon.flight_s)};
    events.push_back(Salvo{on_floor(cannon.position), shell.target});
}

void fall_in(const Setup& setup, State& state, int seat, const Trapdoor& trapdoor, Events& events) {
    constexpr float slip_s = 0.25F;  // In which they slide to the middle of the pit.
    const HazardTuning& tuning = setup.tuning.hazards;
    Player& player = state.players[seat];
    const Vec3 middle = on_floor(trapdoor.position);
    if (state.ball.holder == seat) {
        const Vec3 onward = direction_of(flat(player.velocity), inward_from(middle));
        release_ball(setup, state, Flight::spill, onward * tuning.eject_speed + up * tuning.eject_lift);
    }
    leave_floor(player, (middle - player.position) / slip_s);
    player.pit_ticks = player.no_catch_ticks = std::max(to_ticks(tuning.pit_s), 1);
    events.push_back(Trapped{seat});
}

}  // namespace

float slide_at(const Court& court, int team, int tick) {
    const int end = end_of(court, team);
    const PlacedHoop& hoop = court.hoops[end];
    if (hoop.travel == 0) return 0;
    const int period = to_ticks(hoop.period_s);
    const float slide =
        hoop.travel * sine(2 * pi * static_cast<float>(tick % period) / static_cast<float>(period));
    return end == 0 ? slide : -slide;
}

void change_wind(const Setup& setup, State& state) {
    // Practice has no resets, so there it is the baskets that change it.
    const auto play = static_cast<std::uint32_t>(state.resets + state.score[0]);
    Random random = Random::stream(setup.seed, first_wind_stream + play);
    state.wind = {};
    for (const Wind& wind : setup.court.winds) {
        const Vec3 way = heading(radians(wind.toward + random.spread(wind.veer)));
        state.wind += way * random.between(wind.min_speed, wind.max_speed);
    }
}

int ticks_since(const Beat& beat, int play_ticks) {
    constexpr int never = 1 << 30;
    const int past_first = play_ticks - to_ticks(beat.first_s);
    return past_first < 0 ? never : past_first % to_ticks(beat.every_s);
}

int ticks_until(const Beat& beat, int play_ticks) {
    const int to_first = to_ticks(beat.first_s) - play_ticks;
    return to_first > 0 ? to_first : to_ticks(beat.every_s) - ticks_since(beat, play_ticks);
}

bool is_open(const Trapdoor& trapdoor, int play_ticks) {
    return ticks_since(trapdoor.opens, play_ticks) < to_ticks(trapdoor.open_s);
}

bool is_over(const Trapdoor& trapdoor, const Vec3& spot) {
    const Vec3 off = spot - on_floor(trapdoor.position);
    return std::max(std::abs(off.x), std::abs(off.z)) < trapdoor.size / 2;
}

Vec3 cannon_target(const Setup& setup, const State& state, const Cannon& cannon) {
    constexpr float lead =
        0.5F;  // Of the flight: one who runs on gets past it, and one who pulls up does not.
    if (state.ball.holder == nobody) return flat(inside_cage(setup, state.ball.position));
    const Player& carrier = state.players[state.ball.holder];
    const Vec3 run = limit_length(flat(carrier.velocity), setup.tuning.move.run_speed);
    return flat(inside_cage(setup, carrier.position + run * (lead * cannon.flight_s)));
}

void run_machines(const Setup& setup, State& state, Events& events) {
    const Court& court = setup.court;
    for (int end = 0; end < std::ssize(court.hoops); ++end)
        state.slides[end] = slide_at(court, end, state.tick);
    if (court.trapdoors.empty() && court.cannons.empty()) return;

    const int ticks_before = state.play_ticks;
    state.play_ticks = state.phase == Phase::live ? ticks_before + 1 : 0;
    for (const Trapdoor& trapdoor : court.trapdoors)
        work_trapdoor(setup, trapdoor, ticks_before, state.play_ticks, events);
    for (std::size_t i = 0; i < court.cannons.size(); ++i)
        work_cannon(setup, state, court.cannons[i], state.shells[i], events);
}

void tread_on_hazards(const Setup& setup, State& state, Events& events) {
    for (int seat = 0; seat < seat_count(state); ++seat) {
        Player& player = state.players[seat];
        if (!player.grounded) continue;
        if (const Trapdoor* trapdoor = pit_at(setup.court, state, player.position)) {
            fall_in(setup, state, seat, *trapdoor, events);
        } else if (const Trampoline* trampoline = trampoline_at(setup.court, player.position);
                   trampoline != nullptr && player.down_ticks == 0) {
            leave_floor(player,
                        limit_length(player.velocity, setup.tuning.jump.max_speed) + up * trampoline->speed);
            events.push_back(Sprung{player.position, seat});
        }
    }
}

void sit_in_pit(const Setup& setup, Player& player, int seat, Events& events) {
    constexpr float drop_s = 0.3F;
    constexpr float rise_s = 0.15F;
    constexpr float slip_rate = 6;  // 1/s.
    const HazardTuning& tuning = setup.tuning.hazards;
    const float left_s = to_seconds(--player.pit_ticks);
    player.velocity = flat(player.velocity) * (1 - slip_rate * tick_s);
    player.position += player.velocity * tick_s;
    player.position.y =
        -tuning.pit_depth * square(ramp(0, drop_s, tuning.pit_s - left_s)) * ramp(0, rise_s, left_s);
    if (player.pit_ticks > 0) return;
    player.velocity = inward_from(player.position) * tuning.eject_speed + up * tuning.eject_lift;
    events.push_back(Sprung{player.position, seat});
}

void spring_ball(const Setup& setup, State& state, Events& events) {
    constexpr float nudge = 1.5F;  // m/s, or a ball that came straight down would bounce there for ever.
    Ball& ball = state.ball;
    if (!trampoline_at(setup.court, ball.position) && !pit_at(setup.court, state, ball.position)) return;
    ball.velocity = flat(ball.velocity) + inward_from(ball.position) * nudge +
                    up * std::max(ball.velocity.y, setup.tuning.hazards.ball_lift);
    events.push_back(Sprung{flat(ball.position), nobody});
}

}  // namespace recess::hoops
