#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "app/client/live_match.hpp"
#include "app/screens/match_screen.hpp"
#include "match/playback.hpp"

namespace recess::app {

/// A match that one player tries again and again, beside the ghost of their best: a trail, or a challenge.
class AttemptScreen : public MatchScreen {
public:
    ~AttemptScreen() override;

    void leave() override;

    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }
    /// Null if there is none.
    const match::Playback* ghost() const { return ghost_ ? &*ghost_ : nullptr; }

protected:
    /// The player has the first seat, and bots of `skills` the others. Unless `replays` names a file or keeps
    /// it out of the library, the attempt is recorded to one that goes with the screen.
    AttemptScreen(Client& client, const Rules& rules, Value setup, const std::vector<Skill>& skills,
                  const ReplayOptions& replays);

    /// Tells the player if `file` cannot be read, or `fits` refuses its setup.
    void summon_ghost(const std::filesystem::path& file, const std::function<bool(const Value&)>& fits);
    /// Until its results are shown, or another takes its place.
    bool is_open() const { return !results_shown_ && !replaced_; }
    void show_results(std::unique_ptr<Screen> panel);
    /// Only once. If `make` throws an Error, the player is told and this screen stays.
    void replace_with(const std::function<std::unique_ptr<Screen>()>& make);
    /// At the left, `raised` above the bottom margin. Returns its card.
    ui::Rect draw_retry_hint(const input::Binding& retry, std::string_view label, float raised);

private:
    AttemptScreen(Client& client, std::unique_ptr<LiveMatch> live, const ReplayOptions& replays,
                  const std::filesystem::path& scratch);

    void direct(view::Frame& frame) override;

    std::filesystem::path scratch_;
    std::optional<match::Playback> ghost_;
    bool results_shown_ = false;
    bool replaced_ = false;
};

}  // namespace recess::app
