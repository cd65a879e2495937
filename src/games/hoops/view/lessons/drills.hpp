#pragma once

// The tutorial's script.

#include <optional>
#include <span>
#include <string_view>

#include "games/hoops/rules/events.hpp"
#include "view/lesson.hpp"

namespace recess::hoops {

/// The tutorial's seats. The fourth only watches.
inline constexpr int pupil_seat = 0;
inline constexpr int pupil_team = 0;
inline constexpr int rival_seat = 1;
inline constexpr int mate_seat = 2;

/// Places are on the floor, measured from under the pupil's ring: x across the court, and −z out from the
/// board.
struct Drill {
    std::string_view title;
    std::string_view text;  ///< {mate} and {rival} stand for their names.
    std::string_view praise;
    std::vector<view::LessonCard::Tip> tips;
    int ball = pupil_seat;     ///< Who has the ball to begin with.
    std::optional<Vec3> spot;  ///< Where the pupil must go first.
    std::optional<Vec3> mate;  ///< Where the others stand, if they are not on the sideline.
    std::optional<Vec3> rival;
    bool rival_plays = false;
    /// Whether the event passes the drill. With none, reaching the spot does.
    bool (*passes)(const Event& event, bool shot_from_air) = nullptr;
};

std::span<const Drill> drills();

}  // namespace recess::hoops
