#pragma once

// Play outside a match: a game's tutorial, and its practice. The game says what happens and what to tell the
// player; the program draws that, the same way for every game.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/math.hpp"
#include "input/binding.hpp"
#include "match/match.hpp"

namespace recess::view {

/// What the player is told.
struct LessonCard {
    struct Tip {
        std::span<const input::Binding> actions;  ///< None for looking around.
        std::string_view label;
    };

    struct Beacon {
        Vec3 spot{};
        float radius = 0;
    };

    std::string title;
    std::string text;
    std::vector<Tip> tips;
    int step = 0;
    int steps = 0;        ///< 0 for a lesson with no end.
    bool passed = false;  ///< The step is done, and the next is about to start.
    std::optional<Beacon> beacon;
    std::string next;  ///< What `Lesson::next` gives, as in "Skip".
};

class Lesson {
public:
    virtual ~Lesson() = default;

    /// The match that it is played in. Seat 0 is the player's.
    virtual match::Match start() const = 0;
    /// Call after each tick. Judges it, and plays the other seats for the next.
    virtual void direct(match::Match& match) = 0;
    virtual LessonCard card(const match::Match& match) const = 0;
    virtual bool finished() const = 0;

    /// This lesson from its next step, or the next way to practise.
    virtual std::unique_ptr<Lesson> next() const = 0;
    /// This lesson from its beginning.
    virtual std::unique_ptr<Lesson> again() const = 0;
};

using MakeLesson = std::unique_ptr<Lesson> (*)(const Rules& rules, const MatchOptions& options);

}  // namespace recess::view
