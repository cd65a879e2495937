// The replay commands that draw.

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "app/commands/replay.hpp"
#include "app/replays/camera_names.hpp"
#include "app/replays/stores.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "app/replays/video_file.hpp"
#include "cli/option_values.hpp"
#include "cli/process.hpp"
#include "cli/progress.hpp"
#include "gfx/gl/target.hpp"
#include "match/replay_errors.hpp"

namespace recess::app {
namespace {

view::CameraChoice camera_asked_for(const ReplayArguments& arguments, const Roster& roster) {
    std::vector<std::string_view> names;
    for (const NamedCamera& camera : named_cameras) {
        if (camera.mode != view::CameraMode::free) names.push_back(camera.name);
    }
    std::string name = arguments.camera;
    std::ranges::replace(name, '_', '-');
    const NamedCamera& camera = named_cameras[cli::one_of<std::size_t>("--camera", name, names)];
    const int seat = arguments.player;
    if (seat >= std::ssize(roster.seats)) {
        throw Error("--player is {}, but this match has players 0 to {}", seat, roster.seats.size() - 1);
    }
    return {.mode = camera.mode, .seat = camera.needs_seat() ? seat : -1};
}

Reel reel_asked_for(const ReplayArguments& arguments, const replay::Info& info) {
    std::vector<replay::Marker> markers = info.markers;
    std::erase_if(markers, [&](const replay::Marker& it) {
        return it.time < arguments.from_s || it.time > arguments.to_s;
    });
    if (markers.empty())
        throw Error("{}: has no highlights; leave out --highlights", printable(arguments.place));
    return Reel(best_excerpts(markers));
}

/// A replay played straight through, or its highlights, with nobody at the controls.
class Film {
public:
    Film(const replay::Store& store, const ReplayArguments& arguments)
        : projector_(game_in(store), store),
          camera_(camera_asked_for(arguments, playback().roster())),
          hud_(arguments.no_hud ? WithHud::no : WithHud::yes) {
        check_range(arguments, playback().start(), playback().end());
        if (arguments.highlights) reel_ = reel_asked_for(arguments, playback().info());
        projector_.seek(arguments.from_s);
        from_s_ = playback().time();
        to_s_ = std::min(arguments.to_s, playback().end());
        if (reel_)
            reel_->advance(projector_, Reel::wipe_s / 2);  // It opens on the wipe, with nothing before.
    }

    void draw(Client& client, float delta_s) {
        const bool in_reel = reel_ && reel_->on_air();
        client.canvas.begin(client.window.pixels());
        client.show(playback().rules(), projector_.frame(in_reel ? reel_->camera() : camera_, delta_s),
                    reel_ ? WithHud::no : hud_);
        if (reel_) reel_->draw(client.canvas, playback().roster(), {});
        client.paint();
        client.mixer.update(delta_s);
    }

    /// Returns whether there is another frame.
    bool advance(double delta_s) {
        reel_ ? reel_->advance(projector_, static_cast<float>(delta_s)) : projector_.advance(delta_s);
        match::or_throw(playback().status());
        if (reel_) return reel_->progress(projector_) < 1 || reel_->on_air();
        return playback().time() < to_s_ - 1e-6;
    }

    double progress() const {
        return reel_ ? reel_->progress(projector_)
                     : (playback().time() - from_s_) / std::max(to_s_ - from_s_, 1e-6);
    }
    const match::Playback& playback() const { return projector_.playback(); }

private:
    Projector projector_;
    view::CameraChoice camera_;
    WithHud hud_;
    std::optional<Reel> reel_;
    double from_s_ = 0;
    double to_s_ = 0;
};

/// Returns how many frames it has.
int shoot(Film& film, Client& client, VideoFile& video, int frame_rate) {
    cli::Progress progress("Rendering");
    std::vector<std::int16_t> stereo;
    int frames = 0;
    do {
        progress.show(film.progress());
        film.draw(client, 1 / static_cast<float>(frame_rate));
        // Counted from the start, so that a rate that does not divide the sound's cannot make the two drift.
        const auto samples_before = [&](std::int64_t frame) {
            return frame * audio::sample_rate / frame_rate;
        };
        stereo.resize(2 * static_cast<std::size_t>(samples_before(frames + 1) - samples_before(frames)));
        client.mixer.render(stereo);
        video.add(gfx::read_framebuffer(client.window.pixels()), stereo);
        ++frames;
    } while (film.advance(1.0 / frame_rate) && !cli::stop_requested());
    if (!cli::stop_requested()) progress.show(1);
    return frames;
}

}  // namespace

void replay_play(const ReplayArguments& arguments, const DisplayOptions& display) {
    std::unique_ptr<replay::Store> store = store_at(arguments.place);
    Projector projector(game_in(*store), *store);  // A bad file should not flash a window first.
    const std::string title = printable(std::filesystem::path(arguments.place).stem().string());
    Client client(display, Purpose::play);
    client.screens.reset(std::make_unique<Theatre>(
        client, Showing{std::move(store), title, {}, [&client] { client.quit(); }}, std::move(projector)));
    client.run();
}

void replay_render(const ReplayArguments& arguments, const DisplayOptions& display) {
    if (std::error_code not_files; std::filesystem::equivalent(arguments.place, arguments.out, not_files)) {
        throw Error("{}: a video cannot replace its own replay. Choose another --out", arguments.out);
    }
    Film film(*store_at(arguments.place), arguments);
    VideoFile video(arguments.out, display.size, arguments.frame_rate);
    Client client(display, Purpose::video);
    const int frames = shoot(film, client, video, arguments.frame_rate);
    video.finish();

    for (const replay::Damage& damage : film.playback().damage()) {
        cli::warn(printable(fmt::format("{}: {}", arguments.place, damage.message())));
    }
    if (cli::stop_requested()) cli::warn("stopped early by a signal");
    cli::print(fmt::format("Saved {:.2f} s in {}\n", static_cast<double>(frames) / arguments.frame_rate,
                           arguments.out));
}

}  // namespace recess::app
