#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/canvas.hpp"
#include "view/hud/badges.hpp"

namespace recess::view {

/// Large lettering about what has just happened, with a line under it.
struct Banner {
    /// A banner is not replaced by one of a lower rank.
    enum class Rank : std::uint8_t { personal, match };

    std::string title;
    ui::Colour colour = ui::theme::orange;
    std::string caption;
    int team = -1;   ///< Whose badge leads the caption, if any.
    int points = 0;  ///< They end the caption, and set off sparks.
    float life_s = 1.5F;
    float size = 64;
    Rank rank = Rank::match;
    const TeamBadge* badge = nullptr;  ///< In place of the stock one of `team`. It must outlast the banner.
};

/// Shows one banner at a time.
class Banners {
public:
    void show(Banner banner);
    void advance(float delta_s);

    bool showing() const { return banner_.has_value(); }
    void draw(ui::Canvas& canvas, Vec2 centre) const;

private:
    std::optional<Banner> banner_;
    float age_s_ = 0;
};

}  // namespace recess::view
