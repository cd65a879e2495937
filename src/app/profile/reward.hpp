#pragma once

#include <string>
#include <vector>

#include "profile/store.hpp"
#include "ui/canvas.hpp"

namespace recess::app {

/// The card that follows a match: experience, records and unlocks.
class Reward {
public:
    Reward(int experience_before, int experience_after, const profile::Career& before,
           const profile::Career& after);

    /// Returns whether it has more to show.
    bool draw(ui::Canvas& canvas, float delta_s);

private:
    struct Line {
        ui::Icon icon{};
        std::string text;
    };

    int from_;
    int to_;
    std::vector<Line> lines_;
    float age_s_ = 0;
};

/// The level on a disc, and a bar to the next under `caption`.
void draw_level(ui::Canvas& canvas, const ui::Rect& rect, int experience, std::string_view caption);
/// As in "Seaside ball".
std::string unlock_name(const profile::Unlock& unlock);
/// "head_hits" is "Head hits".
std::string statistic_name(std::string_view column);
/// More is better, unlike falls or a race's time.
bool is_feat(std::string_view column);

}  // namespace recess::app
