#pragma once

// A View for a game that is drawn on a canvas by one function. The function keeps nothing from frame to
// frame, so seeking and reverse need no thought.

#include <memory>
#include <span>
#include <vector>

#include "audio/mixer.hpp"
#include "core/rules.hpp"
#include "gfx/quality.hpp"
#include "view/preferences.hpp"
#include "view/view.hpp"

namespace recess::view {

/// What that function fills in.
struct Board {
    struct Sound {
        std::string_view caption;  ///< It also names the clip, which is made only once.
        audio::Samples (*make)();
    };

    ui::Canvas& canvas;  ///< To be covered from edge to edge.
    Outcome outcome;     ///< The HUD shows its score, and its winner if it has one.
    std::string notice;  ///< For the HUD to show in large letters.
    std::vector<Sound> sounds;

    /// It is not heard in reverse, nor after a seek.
    void play(const Sound& sound) { sounds.push_back(sound); }
};

using Paint = void (*)(const Frame& frame, Board& board);

std::unique_ptr<View> make_flat_view(Paint paint, std::span<const input::Binding> bindings,
                                     audio::Mixer& mixer, const Preferences& preferences);

/// For `Presentation::make_view`.
template <Paint paint, const auto& bindings>
std::unique_ptr<View> flat_view(gfx::Quality /*quality*/, audio::Mixer& mixer,
                                const Preferences& preferences) {
    return make_flat_view(paint, bindings, mixer, preferences);
}

}  // namespace recess::view
