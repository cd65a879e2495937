#include "app/replays/live/match_replays.hpp"

#include <algorithm>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/replays/live/killcam.hpp"

namespace recess::app {
namespace {

/// The moment is enjoyed live for this long before it is shown again.
constexpr double live_cheer_s = 0.45;
constexpr double live_downfall_s = 0.6;
/// A match that can wait does, so that the replay has room for all of a long shot.
constexpr double patient_cheer_s = 0.8;
constexpr float patient_replay_s = 3.4F;
constexpr float shortest_replay_s = 1.5F;
constexpr double shortest_lead_up_s = 0.5;
constexpr float longest_replay_s = 5;
/// More than a frame can run, so that a match that waits has not yet restarted.
constexpr float stoppage_margin_s = 2 * Client::longest_frame_s;

}  // namespace

MatchReplays::MatchReplays(Client& client, const MatchSource& source, ReplayOptions options)
    : client_(client),
      source_(source),
      automatic_(options.automatic),
      find_downfall_(presentation_of(source.rules()).find_downfall),
      recorder_(client, source, std::move(options)) {}

void MatchReplays::add(const match::Tick& tick) {
    recorder_.add(tick);
    const Rules& rules = source_.rules();
    now_s_ = static_cast<double>(tick.number) / rules.info().tick_rate;
    const bool was_stopped = std::exchange(stoppage_s_, rules.stoppage_s(tick.state, source_.seat())) > 0;
    patient_ = source_.can_pause() && (stoppage_s_ == 0 ? patient_ : rules.stoppage_s(tick.state, -1) > 0);
    if (was_stopped && stoppage_s_ == 0) {
        cue_.reset();
        downfall_.reset();
        if (on_air() && !instant_) stop();
    }
    if (find_downfall_ != nullptr) {
        cue_downfall(tick);
    } else if (!was_stopped && stoppage_s_ > 0) {
        cue_highlight(tick);
    }
}

void MatchReplays::cue_downfall(const match::Tick& tick) {
    if (source_.seat() < 0) return;
    for (std::size_t i = 0; i < tick.events.size(); ++i) {
        auto found = find_downfall_(source_.setup(), tick.roster, tick.state, tick.events[i], source_.seat());
        if (!found) continue;
        downfall_ = std::move(found);
        downfall_s_ = now_s_;
    }
}

void MatchReplays::cue_highlight(const match::Tick& tick) {
    for (std::size_t i = 0; i < tick.events.size(); ++i) {
        const std::optional<Highlight> moment = source_.rules().highlight(tick.events[i]);
        if (moment && (!cue_ || moment->weight > cue_->weight)) {
            cue_ = {std::string(moment->name), now_s_, moment->weight, moment->seat};
        }
    }
}

void MatchReplays::advance(const input::Devices& devices, float delta_s) {
    const bool asked = client_.bound(input::instant_replay_binding).pressed(devices);
    if (flashback_ && flashback_->finished()) stop();
    if (asked && !instant_ && recorder_.recent() != nullptr) {
        flashback_ = make_instant_replay(client_, source_.rules(), *recorder_.recent());
        instant_ = true;
    }
    if (flashback_) {
        cue_.reset();
        downfall_.reset();
    }
    if (downfall_ && now_s_ - downfall_s_ >= live_downfall_s) start_killcam();
    if (cue_ && now_s_ - cue_->time >= (patient_ ? patient_cheer_s : live_cheer_s)) start_slow_motion();
    if (flashback_) flashback_->advance(devices, delta_s);
}

void MatchReplays::draw(float delta_s) {
    if (flashback_) flashback_->draw(delta_s);
}

void MatchReplays::stop() {
    flashback_.reset();
    instant_ = false;
}

bool MatchReplays::missing_play() const {
    if (!on_air()) return false;
    // A slow motion that the match cannot wait for was cut to fit the stoppage.
    return instant_ || (patient_ && stoppage_s_ < stoppage_margin_s);
}

float MatchReplays::skipped_s() const {
    const bool cut_short = flashback_ && flashback_->finished() && !instant_ && patient_;
    return cut_short ? std::max(stoppage_s_ - stoppage_margin_s, 0.0F) : 0;
}

void MatchReplays::start_slow_motion() {
    const replay::Marker moment = *std::exchange(cue_, std::nullopt);
    if (!wants_automatic() || stoppage_s_ < shortest_replay_s) return;
    const float real_s =
        patient_ ? patient_replay_s : std::min(stoppage_s_ - stoppage_margin_s, longest_replay_s);
    flashback_ = make_slow_motion(client_, source_.rules(), *recorder_.recent(), moment, real_s);
}

/// It is cut to end before the player is back. One who is out for good has no stoppage, and sees it all.
void MatchReplays::start_killcam() {
    view::Downfall downfall = *std::exchange(downfall_, std::nullopt);
    const double since_s = now_s_ - downfall_s_;
    double length_s = instant_replay_s;
    if (stoppage_s_ > 0) length_s = std::min<double>(length_s, stoppage_s_ - stoppage_margin_s);
    if (downfall.present_s) length_s = std::min(length_s, *downfall.present_s + since_s);
    // It must not be over before it has got to the downfall, as after a stay in a menu.
    if (!wants_automatic() || length_s - since_s < shortest_lead_up_s) return;
    flashback_ = make_killcam(client_, source_.rules(), *recorder_.recent(), source_.seat(),
                              std::move(downfall), length_s);
}

}  // namespace recess::app
