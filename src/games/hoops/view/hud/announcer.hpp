#pragma once

#include <optional>
#include <string>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// Large lettering about what has just happened, with a line under it.
struct Banner {
    /// A banner is not replaced by one of a lower rank.
    enum class Rank : std::uint8_t { personal, match };

    std::string title;
    ui::Colour colour = ui::theme::orange;
    std::string caption;
    int team = nobody;  ///< Whose badge leads the caption.
    int points = 0;     ///< They end the caption, and set off sparks.
    float life_s = 1.5F;
    float size = 64;
    Rank rank = Rank::match;
};

/// Nothing for an event that needs no announcing.
std::optional<Banner> banner_for(const Moment& moment, const Event& event);

/// Shows one banner at a time, below the hoop, and the countdown.
class Announcer {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment) const;

private:
    std::optional<Banner> banner_;
    float age_s_ = 0;
};

}  // namespace recess::hoops
