#pragma once

#include <optional>
#include <vector>

#include "app/courts/court_stage.hpp"
#include "app/courts/editor/court_draft.hpp"

namespace recess::app {

/// The part of the court editor that is in 3D: the hands that move pieces and the camera, and the marks that
/// show what they have hold of.
class CourtBench {
public:
    /// The draft must outlast it.
    CourtBench(Client& client, CourtDraft& draft) : stage(client), client_(client), draft_(draft) {}

    /// `room` is the part of the window that no sheet covers. Keys and the stick move the selected piece only
    /// while `arranging`. Returns whether the pointer has just taken hold of a piece.
    bool work(const input::Devices& devices, const ui::Rect& room, bool arranging, float delta_s);
    void draw_marks(const ui::Rect& room, bool arranging, std::optional<Piece> at_fault);
    void draw_help(const ui::Rect& room, bool arranging);

    /// The selected piece follows the pointer from when that reaches the court until its button comes up.
    void carry() { grip_ = Grip{.piece = true, .moved = true}; }
    /// Brings the selected piece into sight, if it is not.
    void seek_selected() { seeking_ = true; }
    /// A piece is being moved, or the pointer has hold of something.
    bool busy() const { return pushed_to_ || grip_; }
    bool gripping() const { return grip_.has_value(); }

    CourtStage stage;

private:
    /// What the left button took hold of.
    struct Grip {
        bool piece = false;  ///< Or else the scenery, which turns.
        bool moved = false;
        Vec2 pixel{};
        Vec2 to_foot{};  ///< From the pointer to the foot of the piece, in pixels.
    };

    bool work_pointer(const input::Devices& devices, const ui::Rect& room);
    bool take_hold(Vec2 pixel);
    void drag(Grip& grip, const input::Devices& devices);
    void push_piece(const input::Devices& devices, bool arranging, float delta_s);
    void turn_prop(const input::Devices& devices);
    void steer_camera(const input::Devices& devices, const ui::Rect& room, float delta_s);
    /// Of the spawns, only those for the toss and the selected player's others.
    std::vector<Piece> shown_pieces() const;
    std::optional<Piece> piece_under(Vec2 pixel) const;
    Vec3 selected_foot() const { return hoops::on_floor(shape_of(draft_.court(), draft_.selected()).foot); }

    Client& client_;
    CourtDraft& draft_;
    std::optional<Grip> grip_;
    std::optional<Vec3> pushed_to_;  ///< Between the lines of the grid.
    Vec2 last_pixel_{};
    float pushed_s_ = 0;
    bool seeking_ = false;
    bool close_up_ = false;
};

}  // namespace recess::app
