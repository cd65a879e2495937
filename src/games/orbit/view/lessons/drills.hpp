#pragma once

// The steps of the tutorial. Seat 0 is the pupil's, and seat 1 the partner's.

#include <memory>
#include <span>

#include "games/orbit/rules/events.hpp"
#include "view/lesson.hpp"

namespace recess::orbit {

class Drill {
public:
    virtual ~Drill() = default;

    /// Puts the ships in place: at the start, and again after the pupil has lost one.
    virtual void stage(const Setup& setup, State& state) = 0;
    /// Call after each tick. Returns whether the drill is done.
    virtual bool judge(const Setup& setup, State& state, std::span<const Event> events) = 0;
    virtual Input partner(const Setup& /*setup*/, const State& /*state*/) { return {}; }
    /// Its title, text, tips and beacon.
    virtual view::LessonCard card(const Setup& setup, const State& state) const = 0;
};

inline constexpr int drill_count = 5;

std::unique_ptr<Drill> make_drill(int number);

}  // namespace recess::orbit
