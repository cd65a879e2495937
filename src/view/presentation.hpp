#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "audio/mixer.hpp"
#include "gfx/quality.hpp"
#include "view/controls.hpp"
#include "view/corner.hpp"
#include "view/killcam.hpp"
#include "view/lesson.hpp"
#include "view/roaming.hpp"
#include "view/scene.hpp"
#include "view/view.hpp"

namespace recess::view {

/// One of a game's match options, as the main menu offers it.
struct MenuChoice {
    std::string_view option;
    std::string_view label;
    std::span<const std::string_view> values;    ///< As the option takes them.
    std::span<const std::string_view> captions;  ///< As they are shown.
    /// If there is one, it gives the choice as the other options leave it. Its last value stands for any that
    /// it has dropped.
    MenuChoice (*narrow)(const MenuChoice& whole, const MatchOptions& chosen) = nullptr;
};

struct OptionValue {
    std::string_view option;
    std::string_view value;
};

/// All that a program with a window needs of one game, beside its Rules.
struct Presentation {
    std::string_view game;  ///< `GameInfo::name`.
    std::string_view blurb;
    Corner corner = Corner::home;  ///< Where the main menu offers it.
    std::span<const MenuChoice> choices;
    std::span<const Scene> scenes;
    std::span<const input::Binding> bindings;  ///< The actions that a player may rebind, as they come.

    /// Needs a current OpenGL context. The mixer and the preferences must outlive the view.
    std::unique_ptr<View> (*make_view)(gfx::Quality quality, audio::Mixer& mixer,
                                       const Preferences& preferences);
    std::unique_ptr<Controls> (*make_controls)(const Value& setup, int seat);
    /// A card that lists the controls. Without one, `bindings` are listed by their labels.
    void (*draw_controls)(ui::Canvas& canvas, Vec2 centre, input::Device device,
                          const input::Keymap& keymap) = nullptr;

    // Null for a game that has none.
    MakeLesson make_tutorial = nullptr;
    MakeLesson make_practice = nullptr;

    bool two_players = false;  ///< One picture serves two people at one machine.

    bool uses_gaze =
        false;  ///< Its controls are told where the player looks, and it waits while that is lost.
    OptionValue with_tracker;  ///< A match option that has another default when an eye tracker is in use.

    /// With this, a player who is put out is shown a killcam, in place of a slow motion of the highlight.
    FindDownfall find_downfall = nullptr;
    /// One of `bindings`, if the HUD has a table of scores. It sets `Frame::wants_scores`.
    const input::Binding* scores_action = nullptr;
    Roaming roaming;

    /// The game's own card, or else the plain one.
    void draw_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap) const;
};

}  // namespace recess::view
