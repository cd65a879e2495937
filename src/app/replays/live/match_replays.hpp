#pragma once

#include <memory>
#include <optional>

#include "app/replays/live/flashback.hpp"
#include "app/replays/live/match_recorder.hpp"
#include "view/killcam.hpp"

namespace recess::app {

/// All that replays add to a match that is being played: it records every tick, and decides when a flashback
/// has the picture and what the match does meanwhile.
class MatchReplays {
public:
    MatchReplays(Client& client, const MatchSource& source, ReplayOptions options);

    void add(const match::Tick& tick);

    /// Once a frame, before the match moves.
    void advance(const input::Devices& devices, float delta_s);
    /// After the match has drawn, or in its place while on the air.
    void draw(float delta_s);
    /// As when a menu opens.
    void stop();

    bool on_air() const { return flashback_ && flashback_->on_air(); }
    /// The player would miss something if the match went on, so it must wait or a bot must mind the seat.
    bool missing_play() const;
    /// Match time that a skipped replay was to have filled, and that nobody else is waiting through.
    float skipped_s() const;
    std::filesystem::path finished_file() const { return recorder_.finished_file(); }

private:
    void cue_highlight(const match::Tick& tick);
    void cue_downfall(const match::Tick& tick);
    bool wants_automatic() const { return automatic_ && client_.settings.automatic_replays; }
    void start_slow_motion();
    void start_killcam();

    Client& client_;
    const MatchSource& source_;
    bool automatic_;
    view::FindDownfall find_downfall_;  ///< Null in a game with no killcam.
    MatchRecorder recorder_;
    std::unique_ptr<Flashback> flashback_;
    bool instant_ = false;  ///< The flashback was asked for.

    double now_s_ = 0;                        ///< The match time of the last tick.
    float stoppage_s_ = 0;                    ///< What was left of a stoppage then.
    bool patient_ = false;                    ///< The last stoppage was everyone's, in a match that can wait.
    std::optional<replay::Marker> cue_;       ///< The highlight that began this stoppage, until it is shown.
    std::optional<view::Downfall> downfall_;  ///< The player's, until it is shown.
    double downfall_s_ = 0;                   ///< Its match time.
};

}  // namespace recess::app
