#pragma once

#include <array>

#include "app/panels/panel.hpp"
#include "games/hoops/rules/challenges/official.hpp"

namespace recess::app {

/// The three challenges and the day's, with the player's medals and what scores in each.
class ChallengeMenu final : public Panel {
public:
    explicit ChallengeMenu(Client& client);

    const hoops::Heat& chosen_heat() const { return heats_[chosen_]; }

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void add_tile(const ui::Rect& rect, std::size_t place);
    void draw_brief(ui::Rect card);
    void start_chosen();

    std::array<hoops::Heat, hoops::challenges.size() + 1> heats_;  ///< The day's is the last.
    std::size_t chosen_ = 0;
};

void open_challenges(Client& client);

}  // namespace recess::app
