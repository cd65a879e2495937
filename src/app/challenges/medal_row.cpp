#include "app/challenges/medal_row.hpp"

#include <string>

#include "games/hoops/rules/challenges/official.hpp"
#include "ui/layout.hpp"
#include "view/hud/medals.hpp"

namespace recess::app {

void draw_medal_scores(ui::Canvas& canvas, const ui::Rect& row, hoops::Challenge challenge) {
    const std::array<int, 3> scores = hoops::medal_scores(challenge);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const Vec2 centre = canvas.snap(ui::column(row, i, scores.size()).centre());
        view::draw_medal(canvas, static_cast<int>(i) + 1, centre - Vec2{18, 0}, 12);
        canvas.text(std::to_string(scores[i]), centre, {.font = ui::Font::heading, .size = 20});
    }
}

}  // namespace recess::app
