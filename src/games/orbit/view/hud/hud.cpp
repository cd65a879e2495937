#include "games/orbit/view/hud/hud.hpp"

#include <vector>

#include "games/orbit/view/hud/instruments.hpp"
#include "games/orbit/view/hud/markers.hpp"
#include "games/orbit/view/hud/scores.hpp"
#include "ui/ease.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::orbit {
namespace {

constexpr std::string_view flying_advice =
    "Steer onto the diamond as you fire. It is gold when a shot will land.";

/// Those that a newcomer needs come first.
std::vector<view::ControlLine> control_lines(const Prompts& prompts) {
    view::ControlLine steer{"Steer", "", {prompts[Action::left]}};
    if (prompts.device == input::Device::desk) {
        steer.keys.insert(steer.keys.end(), {prompts[Action::climb], prompts[Action::dive],
                                             prompts[Action::right], input::look_prompt(prompts.device)});
    }
    return {steer,
            {"Fire", "hold", {prompts[Action::fire]}},
            {"Boost", "hold", {prompts[Action::boost]}},
            {"Brake", "to turn tightly", {prompts[Action::brake]}},
            {"View", "chase or cockpit", {prompts[input::camera_binding]}},
            {"Engines off", "to fall freely", {prompts[Action::coast]}},
            {"Scores", "hold", {prompts[Action::scores]}},
            {"Replay", "the last 5 seconds", {prompts[input::instant_replay_binding]}}};
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 centre, input::Device device, const input::Keymap& keymap) {
    view::draw_controls_card(canvas, centre - view::controls_card_size * 0.5F,
                             control_lines({device, keymap}), flying_advice);
}

void Hud::update(const view::Frame& frame, const gfx::Camera& camera) {
    if (frame.flashback) return;
    if (frame.cut || frame.delta_s < 0) {
        sights_ = {};
        commentary_ = {};
    }
    take_readings(frame, camera);
    const float delta_s = std::max(frame.delta_s, 0.0F);
    if (frame.delta_s >= 0) {
        sights_.update(now_, frame.events.as<Event>(), delta_s);
        commentary_.update(now_, frame.events.as<Event>(), delta_s);
    }
    teaching_left_s_ = approach(frame.cut ? 0 : teaching_left_s_, 0, delta_s);
    // The program teaches only a player's first game, so the keys also stay up until the first shot.
    if (now_.playing && now_.setup.mode != Mode::practice && now_.own().statistics.shots == 0)
        teaching_left_s_ = std::max(teaching_left_s_, 2.0F);
    const float table = frame.wants_scores || now_.state.phase == Phase::over ? 1 : 0;
    table_ = frame.cut ? table : approach(table_, table, frame.real_delta_s / 0.15F);
}

void Hud::take_readings(const view::Frame& frame, const gfx::Camera& camera) {
    const view::CameraMode mode = frame.camera.mode;
    const bool aboard = mode == view::CameraMode::first_person || mode == view::CameraMode::follow;
    now_ = {.setup = frame.setup.as<Setup>(),
            .roster = frame.roster,
            .state = frame.state.as<State>(),
            .camera = camera,
            .time_s = frame.time_s,
            .pilot = aboard ? frame.camera.seat : nobody,
            .playing = aboard && frame.input != nullptr};
    if (!now_.in_flight() || now_.state.phase != Phase::play) return;
    now_.shot = line_up_shot(now_.setup, now_.state, now_.pilot, now_.playing ? preferences_.aim_assist : 1);
    now_.hazard = hazard_ahead(now_.setup, now_.state.tick, now_.own());
}

void Hud::draw(ui::Canvas& canvas, input::Device device) const {
    const float table = ui::ease_out(table_);
    if (table < 1) {
        const ui::Canvas::Layer fade(canvas, {1 - table});
        draw_play(canvas, device);
    }
    if (table > 0) {
        const ui::Canvas::Layer rise(canvas, {table, {0, 30 * (1 - table)}});
        draw_score_table(canvas, now_, {device, preferences_.keymap});
    }
}

void Hud::draw_play(ui::Canvas& canvas, input::Device device) const {
    const Prompts prompts{device, preferences_.keymap};
    const view::Lens lens(canvas, now_.camera);
    const bool in_play = now_.state.phase == Phase::play;
    draw_markers(canvas, lens, now_);
    if (now_.in_flight()) {
        if (in_play) sights_.draw(canvas, lens, now_);
        draw_gauges(canvas, now_);
        draw_radar(canvas, now_);
    } else if (now_.pilot != nobody && in_play) {
        draw_respawn_wait(canvas, now_, prompts);
    }
    if (now_.setup.mode != Mode::practice) draw_score_bug(canvas, now_);
    commentary_.draw(canvas, now_);

    if (teaching_left_s_ == 0 || !now_.playing || !now_.in_flight()) return;
    const float teaching = smooth_ramp(0, 0.3F, teaching_left_s_);
    const ui::Canvas::Layer slide(canvas, {teaching, {0, 40 * (1 - teaching)}});
    const std::size_t essentials = canvas.bounds().width < 1100 ? 3 : 5;  // To fit between gauges and radar.
    view::draw_controls_strip(
        canvas, std::span<const view::ControlLine>(control_lines(prompts)).first(essentials), {});
}

}  // namespace recess::orbit
