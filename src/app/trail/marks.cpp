#include "app/trail/marks.hpp"

#include <array>
#include <utility>

#include "ui/layout.hpp"

namespace recess::app {

void draw_medal_slot(ui::Canvas& canvas, Vec2 centre, float radius, trail::Medal medal) {
    trail::draw_medal(canvas, medal, canvas.snap(centre), radius);
}

void draw_medal_times(ui::Canvas& canvas, const ui::Rect& row, const trail::MedalTimes& times) {
    const std::array goals{std::pair{trail::Medal::gold, times.gold},
                           std::pair{trail::Medal::silver, times.silver},
                           std::pair{trail::Medal::bronze, times.bronze}};
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const Vec2 centre = ui::column(row, i, goals.size()).centre();
        draw_medal_slot(canvas, centre - Vec2{24, 0}, 12, goals[i].first);
        canvas.text(trail::time_text(goals[i].second, false), centre - Vec2{6, 0},
                    {.font = ui::Font::heading, .size = 20});
    }
}

std::string_view amount_in_words(float danger) {
    if (danger <= 0) return "None";
    if (danger < 1.0F / 3) return "Few";
    return danger < 2.0F / 3 ? "Some" : "Many";
}

}  // namespace recess::app
