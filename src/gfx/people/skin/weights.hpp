#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "gfx/people/skin/joints.hpp"

namespace recess::gfx::people {

/// The four joints that move a vertex most, strongest first.
struct Influences {
    std::array<std::uint8_t, 4> joints{};
    std::array<std::uint8_t, 4> weights{};  ///< They sum to exactly 255.
};

/// How much each joint moves one point, as it is being worked out.
class Weights {
public:
    /// A place along a limb that follows one joint wholly.
    struct Stop {
        float at = 0;
        joint::Id joint{};
    };

    Weights() = default;
    explicit Weights(joint::Id only) { shares_[only] = 1; }

    /// Shared between the two stops round `place`. The stops are in rising order.
    static Weights along(float place, std::initializer_list<Stop> stops,
                         skeleton::Side side = skeleton::left);

    /// These weights, with `t` of the way to `other` gone.
    Weights toward(const Weights& other, float t) const;

    Influences strongest() const;

private:
    std::array<float, joint::count> shares_{};
};

}  // namespace recess::gfx::people
