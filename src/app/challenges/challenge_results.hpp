#pragma once

#include "app/challenges/challenge_screen.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Over a challenge that has ended: its score and medal, and the ways on.
class ChallengeResults final : public Panel {
public:
    ChallengeResults(Client& client, ChallengeScreen& run);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override { run_.leave(); }
    void draw_score(ui::Rect card);
    void draw_figures(const ui::Rect& row);

    ChallengeScreen& run_;
    float shown_s_ = 0;
};

}  // namespace recess::app
