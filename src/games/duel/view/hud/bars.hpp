#pragma once

#include <array>

#include "games/duel/view/moment.hpp"
#include "ui/canvas.hpp"
#include "view/portraits.hpp"

namespace recess::duel {

/// Each fighter's face, name, health, guard and energy, and between them the clock and the rounds won.
class Bars {
public:
    static constexpr float height = 92;

    void update(const Moment& moment);
    /// Across the picture, down from `top`.
    void draw(ui::Canvas& canvas, const Moment& moment, view::Portraits& portraits, float top) const;

private:
    std::array<float, 2> lingering_{full_bar, full_bar};  ///< Health as it was before the present combo.
};

}  // namespace recess::duel
