#include "app/replays/live/flashback.hpp"

#include <array>

#include "app/client/presentations.hpp"
#include "app/replays/free_flight.hpp"
#include "app/replays/graphics.hpp"
#include "app/replays/reel.hpp"
#include "audio/stock.hpp"

namespace recess::app {
namespace {

constexpr input::Binding slow_binding{"slow", {input::Key::space, input::Pad::south, input::Mouse::left}};

class InstantReplay final : public Flashback {
public:
    InstantReplay(Client& client, const Rules& rules, const replay::Store& recent)
        : client_(client), projector_(rules, recent), flight_(presentation_of(rules).roaming) {
        projector_.seek(projector_.playback().end() - instant_replay_s);
        from_s_ = projector_.playback().time();
        play_flashback_whoosh(client);
    }

    void advance(const input::Devices& devices, float delta_s) override {
        const match::Playback& playback = projector_.playback();
        const bool dismissed = client_.bound(input::instant_replay_binding).pressed(devices) ||
                               input::back_binding.pressed(devices);
        finished_ = (age_s_ > 0 && dismissed) || playback.time() >= playback.end();

        // The game's own camera finds the action until the player takes over, which the keys that were down
        // in the match, and the end of a turn of the mouse, do not count as.
        constexpr float settling_s = 0.4F;
        const bool looks = length(devices.mouse_motion()) > 2;
        if (!flying_ && age_s_ > settling_s && (looks || FreeFlight::wanted(devices))) {
            flying_ = true;
            flight_.start_from(client_.view_of(playback.rules()).camera());
        }
        if (flying_) flight_.fly(devices, client_.settings, true, delta_s);
        projector_.advance(delta_s * (slow_binding.held(devices) ? 0.25 : 1.0));
        age_s_ += delta_s;
    }

    bool on_air() const override { return !finished_; }
    bool finished() const override { return finished_; }

    void draw(float delta_s) override {
        if (finished_) return;
        const view::CameraMode mode = flying_ ? view::CameraMode::free : view::CameraMode::broadcast;
        show_flashback(client_, projector_, {.mode = mode, .free = flight_.camera()}, delta_s);

        const match::Playback& playback = projector_.playback();
        const input::Device device = client_.devices.last_used();
        ui::Canvas& canvas = client_.canvas;
        draw_bars(canvas);
        draw_badge(canvas, "INSTANT REPLAY", age_s_);
        draw_bar_progress(canvas,
                          static_cast<float>((playback.time() - from_s_) / (playback.end() - from_s_)));
        draw_bar_hints(
            canvas,
            std::array<ui::Hint, 4>{
                {{FreeFlight::move_prompt(device), "Fly"},
                 {FreeFlight::climb_prompt(device), "Down, up"},
                 {input::prompt(slow_binding, device), "Slow motion"},
                 {input::prompt(client_.bound(input::instant_replay_binding), device), "Back to play"}}});
    }

private:
    Client& client_;
    Projector projector_;
    FreeFlight flight_;
    double from_s_ = 0;
    float age_s_ = 0;
    bool flying_ = false;
    bool finished_ = false;
};

class SlowMotion final : public Flashback {
public:
    SlowMotion(Client& client, const Rules& rules, const replay::Store& recent, const Excerpt& excerpt)
        : client_(client), projector_(rules, recent), reel_({excerpt}) {
        play_flashback_whoosh(client);
    }

    void advance(const input::Devices& devices, float delta_s) override {
        const bool skips = skip_binding.pressed(devices) || input::back_binding.pressed(devices);
        if (skips && reel_.on_air()) skipped_ = true;
        reel_.advance(projector_, delta_s);
    }

    bool on_air() const override { return !skipped_ && reel_.on_air(); }
    bool finished() const override { return skipped_ || reel_.finished(); }

    void draw(float delta_s) override {
        if (skipped_) return;
        if (on_air()) show_flashback(client_, projector_, reel_.camera(), delta_s);
        const input::Device device = client_.devices.last_used();
        const input::Prompt skip = input::prompt(skip_binding, device);
        const input::Prompt fly = input::prompt(client_.bound(input::instant_replay_binding), device);
        reel_.draw(client_.canvas, projector_.playback().roster(),
                   std::array<ui::Hint, 2>{{{fly, "Fly through it"}, {skip, "Skip"}}});
    }

private:
    Client& client_;
    Projector projector_;
    Reel reel_;
    bool skipped_ = false;
};

}  // namespace

void show_flashback(Client& client, Projector& projector, const view::CameraChoice& camera, float delta_s) {
    view::Frame frame = projector.frame(camera, delta_s);
    frame.flashback = true;
    client.show(projector.playback().rules(), frame, WithHud::no);
}

void play_flashback_whoosh(Client& client) {
    client.mixer.play(client.mixer.load("replay.whoosh", audio::stock::whoosh),
                      {.gain = 0.4F, .pitch = 0.7F});
}

std::unique_ptr<Flashback> make_instant_replay(Client& client, const Rules& rules,
                                               const replay::Store& recent) {
    return std::make_unique<InstantReplay>(client, rules, recent);
}

std::unique_ptr<Flashback> make_slow_motion(Client& client, const Rules& rules, const replay::Store& recent,
                                            const replay::Marker& moment, float real_s) {
    return std::make_unique<SlowMotion>(client, rules, recent, excerpt_lasting(moment, real_s));
}

}  // namespace recess::app
