#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include <replay/types.hpp>

#include "app/client/client.hpp"
#include "app/client/match_source.hpp"

namespace recess::app {

/// What is kept of a match, and shown again.
struct ReplayOptions {
    bool library = true;         ///< Among the player's replays, unless the settings say not to.
    bool automatic = true;       ///< Slow motion fills the stoppages, unless the settings say not to.
    std::filesystem::path file;  ///< `--record`; empty for none.
    replay::Tags tags;
};

/// Plays a match from any source, with its pause menu, recording and instant replay. Each kind of match
/// derives from it, to say where the ways out lead and to draw what it adds.
class MatchScreen : public Screen {
public:
    MatchScreen(Client& client, std::unique_ptr<MatchSource> source, ReplayOptions replays = {});
    ~MatchScreen() override;

    void run(float delta_s) override;
    /// The match waits if it can. If not, it goes on, and a bot minds the seat.
    void run_behind(float delta_s) override;
    bool captures_mouse() const override { return true; }

    /// The rematch key after the end, and "Restart" in the pause menu of a match that can pause.
    virtual void rematch() = 0;
    /// "Leave" in the pause menu.
    virtual void leave() = 0;

    const Rules& rules() const { return source_->rules(); }
    MatchSource& source() { return *source_; }

    /// Called with every confirmed tick.
    std::function<void(const match::Tick&)> on_tick;

protected:
    /// May change a live frame before it is shown, such as to give a spectator a camera.
    virtual void direct(view::Frame& /*frame*/) {}
    /// Draws over the HUD of a live frame: not under a menu, nor during a replay.
    virtual void draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {}
    /// The keys are not the match's at the moment, as when a message is being typed.
    virtual bool hands_busy() const { return false; }

    Client& client() { return client_; }

private:
    void set_away(bool away);

    Client& client_;
    std::unique_ptr<MatchSource> source_;
    ReplayOptions replays_;
    bool away_ = false;
};

}  // namespace recess::app
