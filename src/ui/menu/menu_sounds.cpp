#include "ui/menu/menu_sounds.hpp"

#include "audio/synth.hpp"

namespace recess::ui {
namespace {

/// A wooden bar: its first overtone is near four times its note.
audio::Samples marimba(float hz, float decay_s) {
    return audio::strike({{hz, 1, decay_s}, {hz * 3.9F, 0.25F, decay_s / 3}});
}

audio::Samples tap_sound() {
    return audio::finished(marimba(784, 0.022F));
}

/// Up a fifth.
audio::Samples press_sound() {
    return audio::layered({{marimba(659, 0.04F), 0.8F}, {marimba(988, 0.07F), 1, 0.06F}});
}

}  // namespace

void play_cue(audio::Mixer& mixer, Cue cue) {
    switch (cue) {
        case Cue::none: break;
        case Cue::focus:
            mixer.play(mixer.load("ui/tap", tap_sound), {.gain = 0.18F, .bus = audio::Bus::menus});
            break;
        case Cue::change:
            mixer.play(mixer.load("ui/tap", tap_sound),
                       {.gain = 0.26F, .pitch = 1.335F, .bus = audio::Bus::menus});
            break;
        case Cue::press:
            mixer.play(mixer.load("ui/press", press_sound), {.gain = 0.4F, .bus = audio::Bus::menus});
            break;
    }
}

}  // namespace recess::ui
