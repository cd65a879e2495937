#pragma once

#include <filesystem>
#include <optional>

#include "app/client/live_match.hpp"
#include "app/screens/match_screen.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "match/playback.hpp"

namespace recess::app {

struct HeatResult {
    int score = 0;
    std::optional<int> best_before;
};

/// One run of a challenge, beside the ghost of the player's best.
class ChallengeScreen final : public MatchScreen {
public:
    /// `skill` is of the bot that plays while the seat is set away.
    ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays = {},
                    Skill skill = Skill::pro);
    ~ChallengeScreen() override;

    void run(float delta_s) override;
    void rematch() override;
    void leave() override;
    std::string_view leave_label() const override { return "Leave the challenge"; }

    const hoops::Heat& heat() const { return heat_; }
    const HeatResult& result() const { return result_; }
    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }
    bool has_ghost() const { return ghost_.has_value(); }

private:
    ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays, Skill skill,
                    const std::filesystem::path& scratch);

    void direct(view::Frame& frame) override;
    void draw_over(const view::Frame& frame, float delta_s) override;
    void summon_ghost();
    /// Once, as the run ends.
    void keep_run(int ticks);

    hoops::Heat heat_;
    std::filesystem::path scratch_;
    std::optional<match::Playback> ghost_;
    HeatResult result_;
    float over_s_ = 0;
    bool results_shown_ = false;
    bool replaced_ = false;
};

}  // namespace recess::app
