#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

#include "app/client/client.hpp"
#include "app/client/match_source.hpp"
#include "app/replays/live/replay_options.hpp"

namespace recess::app {

class GazeAim;
class MatchReplays;

/// Plays a match from any source, with its pause menu, recording and instant replay. Each kind of match
/// derives from it, to say where the ways out lead and to draw what it adds.
class MatchScreen : public Screen {
public:
    MatchScreen(Client& client, std::unique_ptr<MatchSource> source, ReplayOptions replays = {});
    ~MatchScreen() override;

    void run(float delta_s) override;
    /// The match waits if it can. If not, it goes on, and a bot minds the seat.
    void run_behind(float delta_s) override;
    bool captures_mouse() const override;

    /// The rematch key after the end, and "Restart" in the pause menu of a match that can pause.
    virtual void rematch() = 0;
    /// "Leave" in the pause menu.
    virtual void leave() = 0;
    virtual std::string_view leave_label() const { return "Leave the match"; }
    /// Its result stands, so it cannot be restarted, and `rematch` goes on to whatever follows it.
    virtual bool is_fixture() const { return false; }
    /// Small print for the pause menu, while the match is on.
    virtual std::string_view leave_note() const { return {}; }
    /// The list of controls, for the pause menu.
    virtual void draw_controls_card(Vec2 centre);
    /// What would be lost if the window were closed now. Empty if nothing.
    virtual std::string_view cost_of_quitting() const;

    const Rules& rules() const { return source_->rules(); }
    MatchSource& source() { return *source_; }
    /// The file that holds the whole match, once it is over. Empty until then, and if there is none.
    std::filesystem::path recording() const;

    /// Called with every confirmed tick.
    std::function<void(const match::Tick&)> on_tick;

protected:
    /// May change a live frame before it is shown, such as to give a spectator a camera.
    virtual void direct(view::Frame& /*frame*/) {}
    /// Draws over the HUD of a live frame: not under a menu, nor during a replay.
    virtual void draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {}
    /// Likewise, between the world and the HUD.
    virtual void draw_under(const view::Frame& /*frame*/) {}
    /// The keys are not the match's at the moment, as when a message is being typed.
    virtual bool hands_busy() const { return false; }

    Client& client() { return client_; }

private:
    void read_hands(const input::Devices& devices, float delta_s);
    /// While the player is `absent`, the match waits or a bot minds the seat.
    view::Frame advance(bool absent, float delta_s);
    /// Returns whether the match waits for the player's eyes.
    bool follow_gaze(const input::Devices& devices, float delta_s);
    void show_live(view::Frame& frame, float delta_s);
    /// The result is up, and the mouse is free for its buttons.
    bool is_pointing() const;
    bool clicked_on(std::string_view mark) const;
    /// The window's focus or the pad in use has just gone, from a match that can wait.
    bool has_lost_player() const;

    Client& client_;
    std::unique_ptr<MatchSource> source_;
    std::unique_ptr<MatchReplays> replays_;
    std::unique_ptr<GazeAim> gaze_;  ///< Null in a game that has no use for it.
    float result_shown_s_ = 0;
    bool away_ = false;
    bool interrupted_ = false;  ///< The view has shown something else since the last live frame.
};

}  // namespace recess::app
