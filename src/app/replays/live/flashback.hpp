#pragma once

#include <memory>

#include <replay/store.hpp>

#include "app/client/client.hpp"
#include "app/replays/projector.hpp"

namespace recess::app {

inline constexpr double instant_replay_s = 5;
inline constexpr input::Binding skip_binding{"skip",
                                             {input::Key::space, input::Key::enter, input::Pad::south}};

/// A replay that takes the picture from a match for a few seconds.
class Flashback {
public:
    virtual ~Flashback() = default;

    /// Reads the player's hands and moves on.
    virtual void advance(const input::Devices& devices, float delta_s) = 0;
    /// It has the picture. If not, the match draws its own, and `draw` only adds to the canvas.
    virtual bool on_air() const = 0;
    virtual void draw(float delta_s) = 0;
    virtual bool finished() const = 0;
};

// For any kind of flashback.
void show_flashback(Client& client, Projector& projector, const view::CameraChoice& camera, float delta_s);
void play_flashback_whoosh(Client& client);

/// The last seconds of `recent`, in which the player flies freely.
std::unique_ptr<Flashback> make_instant_replay(Client& client, const Rules& rules,
                                               const replay::Store& recent);

/// The lead-up to `moment` in slow motion. The match has the picture back within `real_s`.
std::unique_ptr<Flashback> make_slow_motion(Client& client, const Rules& rules, const replay::Store& recent,
                                            const replay::Marker& moment, float real_s);

}  // namespace recess::app
