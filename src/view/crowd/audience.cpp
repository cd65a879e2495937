#include "view/crowd/audience.hpp"

#include <array>
#include <utility>

namespace recess::view {
namespace {

constexpr std::array<float, reaction_count> beats_per_s{0.25F, 1.2F, 3.2F, 2.1F, 0.9F};

void change_reaction(Audience::Member& member, float delta_s) {
    constexpr float settling_s = 0.25F;
    Mood& mood = member.mood;
    mood.settled = approach(mood.settled, 1, delta_s / settling_s);
    member.delay_s -= delta_s;
    if (member.delay_s > 0) return;
    member.left_s -= delta_s;
    const Reaction wanted = member.left_s > 0 ? member.coming : Reaction::watch;
    if (wanted == mood.reaction || mood.settled < 1) return;
    mood.before = std::exchange(mood.reaction, wanted);
    mood.settled = 0;
}

void keep_time(Audience::Member& member, float delta_s) {
    constexpr float hop_m = 0.16F;
    Mood& mood = member.mood;
    member.phase =
        std::fmod(member.phase + beats_per_s[static_cast<int>(mood.reaction)] * member.tempo * delta_s, 1.0F);
    mood.beat = square(sine(pi * member.phase));
    const auto cheering = [](Reaction reaction) { return reaction == Reaction::cheer ? 1.0F : 0.0F; };
    mood.hop_m =
        hop_m * sine(pi * member.phase) * mix(cheering(mood.before), cheering(mood.reaction), mood.settled);
}

}  // namespace

Audience::Audience(std::span<const Onlooker> onlookers) {
    for (const Onlooker& onlooker : onlookers) {
        members_.push_back(
            {.onlooker = onlooker, .tempo = random_.between(0.8F, 1.2F), .phase = random_.unit()});
    }
}

void Audience::stir(int team, Reaction reaction, float duration_s) {
    for (Member& member : members_) {
        if (member.onlooker.team != team) continue;
        member.coming = reaction;
        member.delay_s = random_.between(0.05F, 0.35F);
        member.left_s = duration_s * random_.between(0.75F, 1.1F);
    }
}

void Audience::calm() {
    for (Member& member : members_) {
        member.mood = {.look = member.mood.look};
        member.delay_s = member.left_s = 0;
    }
}

void Audience::update(float delta_s, const Vec3& focus) {
    constexpr float widest_look = radians(65);
    constexpr float look_rate = 2.5F;  // rad/s.
    for (Member& member : members_) {
        change_reaction(member, delta_s);
        keep_time(member, delta_s);
        const float bearing = wrap_angle(yaw_of(focus - member.onlooker.position) - member.onlooker.yaw);
        member.mood.look = approach(member.mood.look, std::clamp(bearing, -widest_look, widest_look),
                                    look_rate * member.tempo * delta_s);
    }
}

}  // namespace recess::view
