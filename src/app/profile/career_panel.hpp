#pragma once

#include "app/panels/panel.hpp"

namespace recess::app {

class Careers;

/// The current profile's level, and tabs for each game's statistics, the challenges and the history.
class CareerPanel final : public Panel {
public:
    explicit CareerPanel(Client& client, int tab = 0);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void lay_out_game(ui::Rect body, const GameInfo& game);
    void draw_challenges(ui::Rect body);
    void lay_out_history(const ui::Rect& body);

    Careers& careers_;
    int tab_;
    int row_ = 0;
};

}  // namespace recess::app
