#include "view/hud/medals.hpp"

#include <array>

namespace recess::view {

std::string_view medal_title(int rank) {
    return std::array{"NO MEDAL", "BRONZE", "SILVER", "GOLD"}.at(static_cast<std::size_t>(rank));
}

ui::Colour medal_colour(int rank) {
    return std::array{ui::theme::blue, ui::rgb(0xE0925A), ui::rgb(0xCDD6EA), ui::theme::gold}.at(
        static_cast<std::size_t>(rank));
}

void draw_medal(ui::Canvas& canvas, int rank, Vec2 centre, float radius) {
    if (rank == 0)
        return canvas.arc(centre, radius * 0.85F, 0, 2 * pi, radius / 7, ui::faded(ui::theme::muted, 0.4F));
    const ui::Colour metal = medal_colour(rank);
    canvas.disc(centre, radius, metal);
    canvas.disc(centre, 0.8F * radius, metal * ui::Colour(0.8F, 0.7F, 0.66F, 1));
    canvas.icon(ui::Icon::star, centre, 1.25F * radius, glm::mix(metal, ui::theme::paper, 0.6F));
}

}  // namespace recess::view
