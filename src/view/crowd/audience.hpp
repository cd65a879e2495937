#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"
#include "core/random.hpp"

namespace recess::view {

enum class Reaction : std::uint8_t { watch, hope, clap, cheer, groan };
inline constexpr int reaction_count = 5;

struct Onlooker {
    Vec3 position{};  ///< Between the feet, or at their level under the middle of the seat.
    float yaw = 0;
    bool seated = false;
    int team = 0;  ///< Whom they support.
};

/// What one onlooker is doing.
struct Mood {
    Reaction reaction = Reaction::watch;
    Reaction before = Reaction::watch;
    float settled = 1;  ///< From 0 to 1: how far the pose has got from the one before.
    float beat = 0;     ///< Swings between 0 and 1, as hands do in a clap.
    float look = 0;     ///< Radians to their left, toward what they are watching.
    float hop_m = 0;
};

/// How onlookers take what happens. Each has a delay and a tempo of their own, so no two move as one.
class Audience {
public:
    explicit Audience(std::span<const Onlooker> onlookers);

    /// The supporters of `team` react for about `duration_s`, and then go back to watching.
    void stir(int team, Reaction reaction, float duration_s);

    /// Everyone goes back to watching at once.
    void calm();

    void update(float delta_s, const Vec3& focus);

    struct Member {
        Onlooker onlooker;
        Mood mood;
        Reaction coming = Reaction::watch;
        float delay_s = 0;  ///< Until `coming` shows.
        float left_s = 0;   ///< Of that, once it does.
        float tempo = 1;
        float phase = 0;  ///< In beats.
    };

    std::span<const Member> members() const { return members_; }

private:
    std::vector<Member> members_;
    Random random_;
};

}  // namespace recess::view
