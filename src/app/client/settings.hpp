#pragma once

#include <cstdint>

#include <schema/table.hpp>

#include "view/preferences.hpp"

namespace recess::app {

/// `automatic` is measured before the next frame, and replaced by the result. The rest are as gfx::Quality.
enum class QualityChoice : std::uint8_t { low, medium, high, automatic };

/// All that a player can choose. A new setting is a field here and a line in `describe`.
struct Settings : view::Preferences {
    static constexpr float min_sensitivity = 0.2F;
    static constexpr float max_sensitivity = 5;

    schema::Text<32> name = "Player";
    int look = 0;               ///< As `Seat::look`.
    schema::Text<272> hub;      ///< Its address, or empty for none.
    schema::Text<64> playlist;  ///< Quick Play's last.
    schema::Text<32> region;

    float move_dead_zone = 0.18F;  ///< The share of a stick's travel that counts as rest.
    float look_dead_zone = 0.18F;
    float game_speed = 1;  ///< When playing alone.

    bool full_screen = false;
    bool vsync = true;
    int frame_cap = 0;  ///< Frames a second; 0 for none.
    QualityChoice quality = QualityChoice::automatic;
    float interface_scale = 1;

    // From 0 to 1.
    float volume = 0.8F;
    float effects_volume = 1;
    float surroundings_volume = 1;
    float music_volume = 0.7F;
    float voice_volume = 1;
    float menus_volume = 1;
    bool captions = false;

    bool voice = false;            ///< The microphone is closed until this is on.
    schema::Text<128> microphone;  ///< Empty for the system's own choice.

    schema::Text<512> gaze_source = "mouse";  ///< As `--gaze` takes it.
    schema::Text<512> gaze_calibrated;        ///< The source that the calibration is for.
    schema::List<float, 6> gaze_calibration;
    float gaze_dwell_s = 0;       ///< How long a look takes to press a button; 0 for never.
    float gaze_tag_size = 0.16F;  ///< As a share of the window's height.

    bool record_matches = true;
    int replay_limit_mb = 500;
    bool automatic_replays = true;

    bool tutorial_offered = false;
    bool teach_controls = true;

    /// Every kind of camera motion is off, so menus cut where they would fly.
    bool reduced_motion() const { return bob == 0 && shake == 0 && roll == 0 && zoom == 0; }
};

void describe(schema::Names<QualityChoice>& names);
void describe(schema::Table<Settings>& table);

}  // namespace recess::app
