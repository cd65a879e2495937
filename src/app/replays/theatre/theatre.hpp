#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "app/client/client.hpp"
#include "app/client/presentations.hpp"
#include "app/replays/free_flight.hpp"
#include "app/replays/library.hpp"
#include "app/replays/reel.hpp"
#include "app/replays/theatre/console.hpp"

namespace recess::app {

/// What is on at the theatre.
struct Showing {
    std::unique_ptr<replay::Store> store;
    std::string title;
    Library library;  ///< Where clips go.
    std::function<void()> leave;
};

/// Plays one replay, with a timeline and a choice of cameras.
class Theatre final : public Screen {
public:
    /// Throws an Error if the replay cannot be played.
    Theatre(Client& client, Showing showing);
    /// With a projector that is already open on the showing's store.
    Theatre(Client& client, Showing&& showing, Projector projector);

    void run(float delta_s) override;
    bool captures_mouse() const override;

    void obey(Order order);
    void seek(double time_s) { projector_.seek(time_s); }

    const match::Playback& playback() const { return projector_.playback(); }
    const Transport& transport() const { return transport_; }
    view::CameraChoice camera() const;

private:
    void run_reel(float delta_s);
    void run_by_hand(float delta_s);
    void obey_keys();
    void fly(float delta_s);
    void draw(float delta_s);
    void run_console(float delta_s);
    void report_problems();

    void set_camera(view::CameraMode mode);
    void next_player();
    void start_highlights();
    void mark_clip();
    void say(std::string words);

    Client& client_;
    Showing showing_;
    Projector projector_;
    Transport transport_{projector_};
    Console console_;
    std::optional<Reel> reel_;

    view::CameraMode mode_ = view::CameraMode::director;
    int seat_ = 0;
    FreeFlight flight_{presentation_of(projector_.playback().rules()).roaming};
    gfx::Camera last_camera_;

    std::optional<double> clip_from_s_;
    bool hidden_ = false;
    float idle_s_ = 0;
    float console_shown_ = 1;
    std::string message_;
    float message_age_s_ = 0;
    std::size_t damage_reported_ = 0;
    bool failure_reported_ = false;
};

}  // namespace recess::app
