#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace recess::audio {

/// A recent sound, in words, for someone who cannot hear it.
struct Caption {
    static constexpr float life_s = 2.2F;

    std::string text;
    std::optional<Vec3> position;  ///< In the world, if it came from somewhere.
    float age_s = 0;
};

class Captions {
public:
    static constexpr std::size_t most_shown = 5;

    /// Words that are already up start their time again, and keep their place.
    void add(std::string_view text, const std::optional<Vec3>& position);
    void age(float delta_s);
    void clear() { shown_.clear(); }
    /// Oldest first.
    std::span<const Caption> shown() const { return shown_; }

private:
    std::vector<Caption> shown_;
};

}  // namespace recess::audio
