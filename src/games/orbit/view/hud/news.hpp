#pragma once

// What has happened, in words.

#include <optional>
#include <string_view>

#include "games/orbit/rules/events.hpp"
#include "view/killcam.hpp"

namespace recess::orbit {

/// A ship's end, however it came.
struct Loss {
    int ship = 0;
    int attacker = nobody;
    bool crashed = false;
    int body = nobody;  ///< That it crashed into.
};

std::optional<Loss> loss_in(const Event& event);

/// A raider has no seat, and so no name of its own.
std::string_view pilot_name(const Roster& roster, int ship);

/// A `view::FindDownfall`.
std::optional<view::Downfall> find_downfall(const Value& setup, const Roster& roster, const Value& state,
                                            const void* event, int seat);

}  // namespace recess::orbit
