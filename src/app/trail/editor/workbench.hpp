#pragma once

#include <optional>
#include <vector>

#include "app/client/client.hpp"
#include "app/editing/boom.hpp"
#include "app/trail/editor/draft.hpp"
#include "app/trail/editor/handles.hpp"
#include "app/trail/editor/level_model.hpp"

namespace recess::app {

/// The part of the editor that is in 3D: the level, the camera, and the hands that move points and camera.
class Workbench {
public:
    /// The draft must outlast it.
    Workbench(Client& client, Draft& draft, const MatchOptions& options);

    /// `room` is the part of the window that no sheet covers. Returns false if a limit stopped a change.
    bool work(const input::Devices& devices, const ui::Rect& room, float delta_s);
    void show(const ui::Rect& room, float delta_s);
    void draw_handles();
    /// What to press, along the foot of `room`.
    void draw_help(const ui::Rect& room, input::Device device);

    /// Brings the selected point into sight, if it is not.
    void seek_selected() { seeking_ = true; }
    /// A point is being moved, or the pointer has hold of something.
    bool busy() const { return pushing_ || grip_.has_value(); }
    bool gripping() const { return grip_.has_value(); }
    LevelModel& model() { return model_; }
    const std::vector<Handle>& handles() const { return handles_; }

private:
    /// What the left button took hold of.
    struct Grip {
        std::optional<Handle::Kind> kind;  ///< Nothing for the sky, which turns.
        Vec3 position{};                   ///< Of the point, when it was taken.
        Vec3 place{};                      ///< Of its platform.
        Vec2 pixel{};
        Vec2 to_foot{};  ///< From the pointer to the foot of the pin, in pixels.
    };

    bool work_pointer(const input::Devices& devices, const ui::Rect& room);
    bool take_hold(Vec2 pixel);
    bool drag(const Grip& grip, Vec2 pixel);
    bool push_point(const input::Devices& devices, float delta_s);
    void steer_camera(const input::Devices& devices, const ui::Rect& room, float delta_s);
    void frame_all(const ui::Rect& room);
    float pixels_before(const ui::Rect& room) const { return room.x / client_.canvas.to_units({1, 1}).x; }
    Vec3 selected_place() const { return model_.places(draft_.path())[draft_.selected()]; }

    Client& client_;
    Draft& draft_;
    LevelModel model_;
    Boom boom_;
    gfx::Camera camera_;
    std::vector<Handle> handles_;
    std::optional<Grip> grip_;
    Vec2 last_pixel_{};
    float pushed_s_ = 0;
    bool pushing_ = false;
    bool seeking_ = false;
    bool framed_ = false;
    bool close_up_ = false;
};

}  // namespace recess::app
