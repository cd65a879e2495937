#include "games/hoops/rules/marks.hpp"

#include "games/hoops/rules/challenges/challenge.hpp"

namespace recess::hoops {
namespace {

/// A team's three, as shares of half the court's width and length.
using Formation = std::array<Spawn, 3>;
constexpr Formation full_court{{{{0, -0.2F}, {0, -0.45F}, {0, -0.22F}},
                                {{0.55F, -0.32F}, {0.6F, -0.15F}, {-0.45F, -0.42F}},
                                {{-0.55F, -0.32F}, {-0.6F, -0.15F}, {0.45F, -0.42F}}}};
constexpr Formation half_court{{{{0, -0.2F}, {0, 0.02F}, {0.18F, -0.34F}},
                                {{0.35F, -0.25F}, {0.65F, 0.14F}, {-0.22F, -0.68F}},
                                {{-0.35F, -0.25F}, {-0.65F, 0.14F}, {0.75F, -0.4F}}}};

float toss_yaw(const Setup& setup, int team) {
    return wrap_angle(2 * pi * static_cast<float>(team) / static_cast<float>(setup.teams));
}

}  // namespace

Spawn spawn_of(const Court& court, std::size_t place) {
    if (place < court.spawns.size()) return court.spawns[place];
    const Spawn& shares = (has_one_hoop(court) ? half_court : full_court)[place];
    const Vec2 half = Vec2{court.lines.width, court.lines.length} * 0.5F;
    // Three teams stand all round the toss, so it must fit across the court as well as along it.
    const Vec2 toss = has_one_hoop(court) ? Vec2{half.x, std::min(half.y, 2 * half.x)} : half;
    return {shares.toss * toss, shares.attack * half, shares.defence * half};
}

Vec3 mark_of(const Setup& setup, int seat, int possession) {
    const int team = team_of(setup, seat);
    const Spawn spawn = spawn_of(setup.court, static_cast<std::size_t>(seat / setup.teams));
    if (!has_one_hoop(setup.court)) {
        const Vec2 mark = possession == nobody ? spawn.toss
                          : possession == team ? spawn.attack
                                               : spawn.defence;
        return on_floor(team == 0 ? mark : -mark);
    }
    if (possession == nobody) {
        const Vec3 ahead = heading(toss_yaw(setup, team));
        return ahead * spawn.toss.y - right_of(ahead) * spawn.toss.x;
    }
    if (possession == team) return on_floor(spawn.attack);
    // Two defending teams are each other's mirror image.
    const bool next_in_turn = team == (possession + 1) % setup.teams;
    return {next_in_turn ? -spawn.defence.x : spawn.defence.x, 0, -spawn.defence.y};
}

float starting_yaw(const Setup& setup, const State& state, int seat) {
    if (setup.challenge != Challenge::none) return challenge_yaw(setup, state, seat);
    const int team = team_of(setup, seat);
    if (!has_one_hoop(setup.court)) return team == 0 ? 0 : pi;
    if (state.possession == nobody) return toss_yaw(setup, team);
    return state.possession == team ? 0 : pi;
}

}  // namespace recess::hoops
