#pragma once

// How a club's colours are worn by its players and by the HUD.

#include <string>

#include "games/hoops/rules/state.hpp"
#include "gfx/people/outfit.hpp"
#include "view/hud/badges.hpp"

namespace recess::hoops {

gfx::Kit kit_of(const Club& club);
/// The club's, or the stock team's.
gfx::Kit kit_of(const Setup& setup, int team);
gfx::Outfit outfit_in(const gfx::Kit& kit, int look);

/// The jersey's colour, darkened until white writing reads on it. A pale jersey gives its second colour.
ui::Colour banner_colour(const Jersey& jersey);

/// In capitals, for the Latin, Greek and Cyrillic alphabets.
std::string title_of(const Club& club);

/// A club's badge, and the words that it points into.
class ClubBadge {
public:
    explicit ClubBadge(const Club& club);
    ClubBadge(const ClubBadge&) = delete;
    ClubBadge& operator=(const ClubBadge&) = delete;

    const view::TeamBadge& badge() const { return badge_; }

private:
    std::string name_;
    std::string title_;
    view::TeamBadge badge_{};
};

}  // namespace recess::hoops
