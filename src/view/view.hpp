#pragma once

// The contract between a game's picture and whatever has states to show. A view is handed one Frame after
// another, and cannot tell a live match from a replay.

#include <cstdint>

#include "core/roster.hpp"
#include "core/value.hpp"
#include "gfx/camera.hpp"
#include "input/control.hpp"
#include "ui/canvas.hpp"

namespace recess::gfx {
class Guest;
}

namespace recess::view {

enum class CameraMode : std::uint8_t {
    first_person,
    follow,     ///< Behind a seat.
    broadcast,  ///< Finds the action by itself.
    backdrop,   ///< Likewise, but low, and leaving the left of the picture to a menu.
    director,   ///< Cuts from angle to angle, like television.
    highlight,  ///< Makes the most of what a seat is about to do.
    free,
};

struct CameraChoice {
    CameraMode mode = CameraMode::broadcast;
    /// Whom the picture and the HUD are about. The first two modes need one. It is past the roster only if
    /// the game named it so, in a Highlight or a Downfall, for someone whom its rules play.
    int seat = -1;
    gfx::Camera free;               ///< For that mode. Its `pixels` are not read.
    const Value* climax = nullptr;  ///< For `highlight`: the state at the moment that is being led up to.
};

struct Frame {
    const Value& setup;
    const Roster& roster;
    const Value& state;    ///< Blended between two ticks, as `Schema::blend` does it.
    const Values& events;  ///< Of the ticks since the last frame.
    float time_s = 0;      ///< Match time: the state's tick, with the fraction of the blend.
    float delta_s = 0;     ///< Match time since the last frame: 0 when paused, negative in reverse.
    float real_delta_s = 0;
    bool cut = false;             ///< Nothing follows from the last frame, as after a seek.
    gfx::Guest* guest = nullptr;  ///< It must last until the frame is drawn.
    CameraChoice camera;
    /// This frame's Input, if the user plays `camera.seat`. It is fresher than the state's.
    const Value* input = nullptr;
    const Value* second_input = nullptr;  ///< Likewise, of a second person at this machine, who plays seat 1.
    /// An aside from a match that will go on afterwards, so the HUD should take no notice of it.
    bool flashback = false;
    /// A State of another run under the same Setup, at the same time, whose seat 0 is shown as a ghost.
    const Value* ghost = nullptr;
    bool wants_scores = false;  ///< The user is holding `Presentation::scores_action`.
    /// The setup is being edited. What is slow to build may lag behind it, in place of holding up the frame.
    bool draft = false;
};

/// One game's picture and sound. The first frame is slow, because it builds the scene. Later ones may be of
/// any match of that game, and rebuild only what differs, so a program needs one view a game.
class View {
public:
    virtual ~View() = default;

    /// Moves everything on, and plays the sounds. `pixels` is the size of the picture.
    virtual void update(const Frame& frame, glm::ivec2 pixels) = 0;
    /// Draws the world as of the last update, over the whole of the bound framebuffer.
    virtual void draw() = 0;
    /// With prompts for `device`. To hide the HUD, leave this out.
    virtual void draw_hud(ui::Canvas& canvas, input::Device device) = 0;
    /// Where the last update put it: a good start for a free camera.
    virtual const gfx::Camera& camera() const = 0;

    /// Whether the picture still lags behind a draft.
    virtual bool catching_up() const { return false; }

    /// Has the HUD show the controls for a while. Call it after an update of the match that it is meant for.
    virtual void teach_controls() = 0;
};

}  // namespace recess::view
