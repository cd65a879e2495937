#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "app/editing/history.hpp"
#include "track/path.hpp"

namespace recess::app {

/// A path that is being edited, one of its points, and the history of both.
class Draft {
public:
    struct Limits {
        std::size_t most_points = 0;
        float longest_m = 0;
    };

    /// `path` has at least two points, and so does the draft ever after.
    Draft(track::Path path, const Limits& limits);

    const track::Path& path() const { return now().path; }
    int count() const { return static_cast<int>(now().path.points.size()); }
    int selected() const { return now().selected; }
    const track::Point& point() const { return now().path.points[now().selected]; }
    /// Of the selected point, above the start.
    float height_m() const { return point().position.y - now().path.points.front().position.y; }
    const Limits& limits() const { return limits_; }

    void select(int index);
    /// Names are not undone.
    void rename(std::string name) { history_.now().path.name = std::move(name); }

    /// Where `add_after` would put a point: half way to the next, or onward from the last.
    Vec3 place_after(int index) const;
    // These return false, and change nothing, if the path would break a limit.
    /// Selects the new point.
    bool add_after(int index);
    bool remove();
    bool move_to(const Vec3& position);

    void set_dangers(const track::Dangers& dangers);
    /// Gives every point the selected one's.
    void spread_dangers();

    /// Moves, or changes of dangers, are undone as one until this is called or something else is done.
    void end_gesture() { gesture_ = Change::other; }
    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    void undo() { travel(&History<Moment>::undo); }
    void redo() { travel(&History<Moment>::redo); }

    bool unsaved() const { return now().path != saved_; }
    void mark_saved() { saved_ = now().path; }

private:
    enum class Change : std::uint8_t { other, added, move, dangers };

    struct Moment {
        track::Path path;
        int selected = 0;
    };

    bool commit(Change change, Moment next);
    void travel(void (History<Moment>::*step)());
    const Moment& now() const { return history_.now(); }

    Limits limits_;
    History<Moment> history_;
    track::Path saved_;
    Change gesture_ = Change::other;
};

/// What a new trail starts as: a short bend with a few dangers.
track::Path starter_path(std::string name);

}  // namespace recess::app
