#pragma once

#include <string>
#include <string_view>

#include "app/courts/editor/pieces.hpp"
#include "app/editing/history.hpp"

namespace recess::app {

/// A court that is being edited, one of its pieces, and the history of both. It may have a fault.
class CourtDraft {
public:
    explicit CourtDraft(const hoops::Court& court);

    const hoops::Court& court() const { return history_.now().court; }
    Piece selected() const { return history_.now().selected; }
    void select(Piece piece);
    /// The next in the order of `pieces_of`, or with −1 the one before.
    void select_next(int step);
    /// Names are not undone.
    void rename(std::string_view name) { history_.now().court.name = name; }

    /// Changes that have the same `gesture` are undone as one, until `end_gesture` or another change.
    void change(const hoops::Court& next, std::string_view gesture = {});
    void end_gesture() { gesture_.clear(); }
    void move_to(Vec2 spot);

    // These select the new piece, if there is one. Each returns why it could not be done, or else nothing.
    std::string add(Piece::Kind kind, std::string_view prop, Vec2 near);
    std::string copy();
    /// Copies it to the same place in the other team's half.
    std::string mirror();
    std::string remove();

    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    void undo() { travel(&History<Moment>::undo); }
    void redo() { travel(&History<Moment>::redo); }

    bool unsaved() const;
    void mark_saved() { saved_ = court(); }

private:
    struct Moment {
        hoops::Court court;
        Piece selected;
    };

    void commit(const Moment& next, std::string_view gesture);
    void travel(void (History<Moment>::*step)());

    History<Moment> history_;
    hoops::Court saved_;
    std::string gesture_;
};

}  // namespace recess::app
