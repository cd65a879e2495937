#pragma once

#include <optional>

#include "app/screens/attempt_screen.hpp"
#include "games/hoops/rules/challenges/official.hpp"

namespace recess::app {

struct HeatResult {
    int score = 0;
    std::optional<int> best_before;
};

/// One run of a challenge, beside the ghost of the player's best.
class ChallengeScreen final : public AttemptScreen {
public:
    /// `skill` is of the bot that plays while the seat is set away.
    ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays = {},
                    Skill skill = Skill::pro);

    void run(float delta_s) override;
    void rematch() override;
    std::string_view leave_label() const override { return "Leave the challenge"; }
    void draw_controls_card(Vec2 centre) override;

    const hoops::Heat& heat() const { return heat_; }
    const HeatResult& result() const { return result_; }

private:
    void draw_over(const view::Frame& frame, float delta_s) override;
    /// Once, as the run ends.
    void keep_run(int ticks);

    hoops::Heat heat_;
    HeatResult result_;
    float over_s_ = 0;
};

}  // namespace recess::app
