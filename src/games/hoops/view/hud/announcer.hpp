#pragma once

#include <optional>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"
#include "view/hud/banner.hpp"

namespace recess::hoops {

using view::Banner;

/// Nothing for an event that needs no announcing.
std::optional<Banner> banner_for(const Moment& moment, const Event& event);

/// Shows one banner at a time, below the hoop, and the countdown.
class Announcer {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment) const;

private:
    view::Banners banners_;
};

}  // namespace recess::hoops
