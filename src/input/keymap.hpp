#pragma once

#include <array>

#include <schema/list.hpp>

#include "input/binding.hpp"

namespace recess::input {

// Actions that every game has, as they come. Look them up in the player's Keymap.
inline constexpr Binding pause_binding{"shared.pause", {Key::escape, Pad::start}, "Pause"};
inline constexpr Binding instant_replay_binding{
    "shared.instant_replay", {Key::r, Pad::west}, "Instant replay"};
inline constexpr Binding camera_binding{"shared.camera", {Key::c, Pad::right_stick}, "Switch camera"};
inline constexpr Binding next_binding{"shared.next", {Key::tab, Pad::select}, "Next lesson; players"};
inline constexpr Binding chat_binding{"shared.chat", {Key::t, Pad::up}, "Chat"};
inline constexpr Binding team_chat_binding{"shared.team_chat", {Key::y}, "Team chat"};
inline constexpr Binding talk_binding{"shared.talk", {Key::v, Pad::down}, "Talk to all", Press::hold};
inline constexpr Binding team_talk_binding{
    "shared.team_talk", {Key::b, Pad::left}, "Talk to team", Press::hold};
inline constexpr Binding network_graph_binding{"shared.network_graph", {Key::n, Pad::right}, "Network graph"};
inline constexpr Binding recentre_binding{"shared.recentre", {Key::g}, "Recentre gaze"};
inline constexpr Binding full_screen_binding{"shared.full_screen", {Key::f11}, "Full screen"};

inline constexpr std::array shared_bindings{pause_binding,    instant_replay_binding, camera_binding,
                                            next_binding,     chat_binding,           team_chat_binding,
                                            talk_binding,     team_talk_binding,      network_graph_binding,
                                            recentre_binding, full_screen_binding};

/// The actions that a player has rebound, in any game.
class Keymap {
public:
    /// What is really bound to the action that was declared as `standard`.
    const Binding& operator[](const Binding& standard) const;

    /// Takes the place of the action of that name.
    void set(const Binding& binding);

private:
    schema::List<Binding, 96> changed_;
};

}  // namespace recess::input
