#pragma once

#include <cstdint>
#include <vector>

#include "input/devices.hpp"

union SDL_Event;

namespace recess::input {

struct Rumble {
    float strength = 0;  ///< 0 to 1.
    float duration_s = 0;
};

struct PadTuning {
    float move_dead_zone = 0.18F;  ///< The share of the stick's travel that counts as rest.
    float look_dead_zone = 0.18F;
    float rumble = 1;
};

/// `stick` with the slack at its centre and its rim cut out. It keeps its direction, and still runs smoothly
/// from 0 to 1.
Vec2 without_dead_zone(Vec2 stick, float dead_zone = PadTuning{}.move_dead_zone);

/// Every game controller that is plugged in, now or later. Whichever was touched last is the player's.
class Pads {
public:
    Pads();
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    /// Ignores events that are not a pad's.
    void handle(const SDL_Event& event, Devices& devices);
    /// One has been used, and is still plugged in.
    bool is_in_hand() const { return in_hand_ >= 0; }
    void rumble(const Rumble& rumble) const;

    PadTuning tuning;

private:
    void move_axis(std::int32_t pad, int axis, float value, Devices& devices);
    void take_up(std::int32_t pad, Devices& devices);
    void remove(std::int32_t pad, Devices& devices);

    struct Open {
        std::int32_t id = 0;
        Vec2 move_stick{};
        Vec2 look_stick{};
    };

    std::vector<Open> open_;
    std::int32_t in_hand_ = -1;
};

}  // namespace recess::input
