#pragma once

#include <optional>
#include <string_view>

#include "games/hoops/view/actions.hpp"
#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// What was off about a shot, and how to mend it.
struct Verdict {
    std::string_view word;
    std::string_view advice;
};

Verdict verdict_on(Fault fault);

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
