#include "app/replays/live/killcam.hpp"

#include <array>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/replays/free_flight.hpp"
#include "app/replays/graphics.hpp"
#include "view/hud/pins.hpp"

namespace recess::app {
namespace {

/// Hands that were busy a moment ago go on pressing keys for about this long.
constexpr float flurry_s = 0.7F;

class Killcam final : public Flashback {
public:
    Killcam(Client& client, const Rules& rules, const replay::Store& recent, int seat,
            view::Downfall downfall, double length_s)
        : client_(client),
          projector_(rules, recent),
          flight_(presentation_of(rules).roaming),
          seat_(seat),
          downfall_(std::move(downfall)),
          mode_(seated_mode()) {
        projector_.seek(projector_.playback().end() - length_s);
        from_s_ = projector_.playback().time();
        play_flashback_whoosh(client);
    }

    void advance(const input::Devices& devices, float delta_s) override {
        const match::Playback& playback = projector_.playback();
        const bool skipped =
            input::back_binding.pressed(devices) || (age_s_ > flurry_s && skip_binding.pressed(devices));
        finished_ = skipped || playback.time() >= playback.end();
        choose_camera(devices);
        if (flying()) flight_.fly(devices, client_.settings, true, delta_s);
        projector_.advance(delta_s);
        age_s_ += delta_s;
    }

    bool on_air() const override { return !finished_; }
    bool finished() const override { return finished_; }

    void draw(float delta_s) override {
        if (finished_) return;
        show_flashback(client_, projector_, {mode_, downfall_.culprit, carried_camera()}, delta_s);
        if (mode_ != view::CameraMode::follow) point_out_player();

        const match::Playback& playback = projector_.playback();
        ui::Canvas& canvas = client_.canvas;
        draw_bars(canvas);
        draw_badge(canvas, "KILLCAM", age_s_);
        draw_bar_progress(canvas, ramp(0, static_cast<float>(playback.end() - from_s_) + 0.01F,
                                       static_cast<float>(playback.time() - from_s_)));
        draw_caption(canvas, downfall_.deed, downfall_.name, ui::theme::bad, age_s_);
        const input::Device device = client_.devices.last_used();
        const input::Prompt camera = input::prompt(client_.bound(input::camera_binding), device);
        draw_bar_hints(canvas, std::array<ui::Hint, 3>{{{FreeFlight::move_prompt(device), "Fly"},
                                                        {camera, flying() ? "Ride along" : "Free flight"},
                                                        {input::prompt(skip_binding, device), "Skip"}}});
    }

private:
    bool flying() const { return mode_ == view::CameraMode::free; }

    /// Free flight is measured from the player, or the action would leave the picture within a second.
    gfx::Camera carried_camera() const {
        gfx::Camera camera = flight_.camera();
        camera.position += projector_.playback().rules().position(projector_.playback().state(), seat_);
        return camera;
    }

    /// A player has just seen their own mistake through their own eyes, so that is shown from behind.
    view::CameraMode seated_mode() const {
        return downfall_.culprit == seat_ ? view::CameraMode::follow : view::CameraMode::first_person;
    }

    /// A key that has been held since the match does not ask for free flight.
    void choose_camera(const input::Devices& devices) {
        const bool pushing = FreeFlight::wanted(devices);
        const bool pushed = !std::exchange(pushing_, pushing) && pushing && age_s_ > flurry_s;
        const bool switched = age_s_ > 0 && client_.bound(input::camera_binding).pressed(devices);
        if (flying()) {
            if (switched) mode_ = seated_mode();
        } else if (switched || pushed) {
            mode_ = view::CameraMode::free;
            constexpr float standoff_s = 0.35F;  // Of free flight, which suits it to the game's scale.
            const Rules& rules = projector_.playback().rules();
            gfx::Camera camera = client_.view_of(rules).camera();
            camera.position = -camera.forward() * (standoff_s * presentation_of(rules).roaming.speed);
            flight_.start_from(camera);
        }
    }

    void point_out_player() const {
        const match::Playback& playback = projector_.playback();
        ui::Canvas& canvas = client_.canvas;
        const view::Lens lens(canvas, client_.view_of(playback.rules()).camera());
        const Vec3 player = playback.rules().position(playback.state(), seat_);
        if (view::in_sight(canvas, lens, player)) {
            view::draw_pin_over(canvas, *lens.project(player) - Vec2{0, 14}, age_s_, ui::Icon::person,
                                ui::theme::paper);
        } else {
            view::draw_arrow(canvas, lens, player, ui::Icon::person, ui::theme::paper);
        }
    }

    Client& client_;
    Projector projector_;
    FreeFlight flight_;
    int seat_;
    view::Downfall downfall_;
    view::CameraMode mode_;
    double from_s_ = 0;
    float age_s_ = 0;
    bool pushing_ = true;
    bool finished_ = false;
};

}  // namespace

std::unique_ptr<Flashback> make_killcam(Client& client, const Rules& rules, const replay::Store& recent,
                                        int seat, view::Downfall downfall, double length_s) {
    return std::make_unique<Killcam>(client, rules, recent, seat, std::move(downfall), length_s);
}

}  // namespace recess::app
