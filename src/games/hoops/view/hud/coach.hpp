#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"
#include "ui/prompts.hpp"

namespace recess::hoops {

/// What was off about a shot, and how to mend it.
struct Verdict {
    std::string_view word;
    std::string_view advice;
};

Verdict verdict_on(Fault fault);

/// What the viewer, who is `player`, can usefully press now.
std::vector<ui::Hint> hints_for(const Moment& moment, const Player& player, const Prompts& prompts);

/// Tells the player what they can press, and how their last shot was.
class Coach {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const;

private:
    std::optional<Shot> shot_;
    float age_s_ = 0;
};

}  // namespace recess::hoops
