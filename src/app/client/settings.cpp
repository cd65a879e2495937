#include "app/client/settings.hpp"

#include "core/looks.hpp"

namespace recess::app {

void describe(schema::Names<QualityChoice>& names) {
    names.add("low", QualityChoice::low);
    names.add("medium", QualityChoice::medium);
    names.add("high", QualityChoice::high);
    names.add("automatic", QualityChoice::automatic);
}

void describe(schema::Table<Settings>& table) {
    constexpr schema::Spec share{0, 1};
    constexpr schema::Spec sensitivity{Settings::min_sensitivity, Settings::max_sensitivity};
    table.add("name", &Settings::name);
    table.add("look", &Settings::look, {0, looks::last});
    table.add("hub", &Settings::hub);
    table.add("playlist", &Settings::playlist);
    table.add("region", &Settings::region);

    table.add("sensitivity", &Settings::sensitivity, sensitivity);
    table.add("stick_sensitivity", &Settings::stick_sensitivity, sensitivity);
    table.add("invert_look", &Settings::invert_look);
    table.add("aim_assist", &Settings::aim_assist, share);
    table.add("move_dead_zone", &Settings::move_dead_zone, {0, 0.8});
    table.add("look_dead_zone", &Settings::look_dead_zone, {0, 0.8});
    table.add("rumble", &Settings::rumble, share);

    table.add("full_screen", &Settings::full_screen);
    table.add("quality", &Settings::quality);
    table.add("render_scale", &Settings::render_scale, {0.25, 2});
    table.add("vsync", &Settings::vsync);
    table.add("frame_cap", &Settings::frame_cap, {0, 1000});
    table.add("interface_scale", &Settings::interface_scale, {0.75, 1.25});

    table.add("volume", &Settings::volume, share);
    table.add("music_volume", &Settings::music_volume, share);
    table.add("effects_volume", &Settings::effects_volume, share);
    table.add("surroundings_volume", &Settings::surroundings_volume, share);
    table.add("menus_volume", &Settings::menus_volume, share);
    table.add("voice_volume", &Settings::voice_volume, share);
    table.add("voice", &Settings::voice);
    table.add("microphone", &Settings::microphone);

    table.add("field_of_view", &Settings::field_of_view, {60, 120});
    table.add("third_person", &Settings::third_person);
    table.add("colour_blind", &Settings::colour_blind);
    table.add("captions", &Settings::captions);
    table.add("bob", &Settings::bob, share);
    table.add("shake", &Settings::shake, share);
    table.add("roll", &Settings::roll, share);
    table.add("zoom", &Settings::zoom, share);

    table.add("gaze_source", &Settings::gaze_source);
    table.add("gaze_calibrated", &Settings::gaze_calibrated);
    table.add("gaze_calibration", &Settings::gaze_calibration, {-1000, 1000});
    table.add("gaze_dwell_s", &Settings::gaze_dwell_s, {0, 5});
    table.add("gaze_tag_size", &Settings::gaze_tag_size, {0.08, 0.22});

    table.add("game_speed", &Settings::game_speed, {0.5, 1.5});
    table.add("automatic_replays", &Settings::automatic_replays);
    table.add("record_matches", &Settings::record_matches);
    table.add("replay_limit_mb", &Settings::replay_limit_mb, {10, 100000});
    table.add("teach_controls", &Settings::teach_controls);
    table.add("tutorial_offered", &Settings::tutorial_offered);
}

}  // namespace recess::app
