#include "app/capture/capture_art.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/online/marks.hpp"
#include "app/trail/map.hpp"
#include "ui/layout.hpp"

namespace recess::app {
namespace {

struct CaptureStep {
    std::string_view title;
    std::string_view detail;
    ui::Colour colour = ui::theme::orange;
};

constexpr CaptureStep scan_step{
    "Scan the code", "Use the camera of any phone on the same Wi-Fi. There is nothing to install."};
constexpr CaptureStep no_network_step{
    "No phone can reach this",
    "The link works on this computer only. Join the phones' Wi-Fi, and open this screen again.",
    ui::theme::bad};
constexpr CaptureStep warning_step{
    "Go past the warning",
    "GPS needs a secure page, and this game signs its own, so the phone will say \"not private\". "
    "Tap Advanced, then Proceed (iPhone: Show Details, visit this website)."};
constexpr CaptureStep walk_step{
    "Walk, then send", "The walk needs no signal. Keep this screen open, and send it when you are back."};

std::string walked_length(double metres) {
    return metres < 1000 ? fmt::format("{:.0f} m", metres) : fmt::format("{:.1f} km", metres / 1000);
}

}  // namespace

void draw_qr_code(ui::Canvas& canvas, const ui::Rect& square, const capture::QrCode& code) {
    canvas.card(square, ui::theme::corner, ui::theme::paper);
    // Modules of whole pixels stay sharp and equal, as a scanner wants them.
    const float pixel = canvas.to_units({1, 1}).x;
    const auto side = static_cast<float>(code.side());
    const float pitch = std::max(std::floor(square.width / side / pixel), 1.0F) * pixel;
    const Vec2 corner = canvas.snap(square.centre() - pitch * side / 2);
    for (int row = 0; row < code.side(); ++row) {
        for (int column = 0; column < code.side(); ++column) {
            const Vec2 at = corner + Vec2(column, row) * pitch;
            if (code.dark(column, row)) canvas.box({at.x, at.y, pitch, pitch}, 0, ui::theme::ink);
        }
    }
}

float draw_capture_steps(ui::Canvas& canvas, const ui::Rect& area, bool reachable) {
    constexpr float indent = 48;
    const bool roomy = area.height > 450;
    const ui::TextStyle words{
        .size = roomy ? 15.0F : 13.0F, .colour = ui::theme::muted, .max_width = area.width - indent};
    float top = area.y;
    int number = 0;
    for (const CaptureStep& step : {reachable ? scan_step : no_network_step, warning_step, walk_step}) {
        const Vec2 badge{area.x + 17, top + 18};
        canvas.disc(badge, 17, step.colour);
        canvas.text(
            fmt::format("{}", ++number), badge,
            {.font = ui::Font::heading, .size = 22, .colour = ui::theme::ink, .align = ui::Align::centre});
        canvas.text(step.title, {area.x + indent, top + 10},
                    {.font = ui::Font::heading, .size = roomy ? 23.0F : 20.0F});
        top += canvas.paragraph(step.detail, {area.x + indent, top + 23}, words) + (roomy ? 38.0F : 30.0F);
    }
    return top - area.y - ui::gap;
}

void draw_walk_tile(ui::Canvas& canvas, const ui::Rect& tile, const capture::Arrival& walk, bool focused) {
    constexpr float caption = 42;
    const ui::Rect inside = tile.grown(-6);
    const ui::Rect map{inside.x, inside.y, inside.width, inside.height - caption};
    draw_trail_map(canvas, map, walk.path);
    const float left = inside.x + 6;
    const float width = inside.width - (focused ? 44.0F : 12.0F);
    canvas.text(walk.path.name, {left, map.bottom() + 15},
                {.font = ui::Font::heading, .size = 18, .colour = ui::theme::ink, .max_width = width});
    canvas.text(fmt::format("{} · {} points", walked_length(walk.length_m), walk.points),
                {left, map.bottom() + 33}, {.size = 12, .colour = ui::theme::slate, .max_width = width});
    if (!focused) return;
    const Vec2 play{inside.right() - 18, map.bottom() + 23};
    canvas.disc(play, 16, ui::theme::orange);
    canvas.icon(ui::Icon::play, play + Vec2{1, 0}, 15, ui::theme::ink);
}

void draw_empty_gallery(ui::Canvas& canvas, const ui::Rect& area) {
    draw_well(canvas, area);
    // A trail that waits to be walked: dots along an S, from a walker to a star.
    constexpr int dots = 15;
    const Vec2 centre = area.centre() - Vec2{0, area.height * 0.12F};
    const auto along = [&](int dot) {
        const float share = static_cast<float>(dot) / (dots - 1) * 2 - 1;
        return centre + Vec2{share * 150, sine(share * 3.4F) * area.height * 0.13F};
    };
    for (int dot = 2; dot < dots - 2; ++dot) canvas.disc(along(dot), 4, ui::theme::muted);
    canvas.icon(ui::Icon::person, along(0), 40, ui::theme::cyan);
    canvas.icon(ui::Icon::star, along(dots - 1), 40, ui::theme::gold);
    canvas.text("Walks land here, from one phone or a whole class", area.at(0.5F, 0.78F),
                {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre});
}

void draw_capture_trouble(ui::Canvas& canvas, const ui::Rect& area, std::string_view trouble) {
    const Vec2 centre = area.centre();
    canvas.disc(centre - Vec2{0, 50}, 50, ui::theme::slate);
    canvas.icon(ui::Icon::signal, centre - Vec2{0, 50}, 50, ui::theme::bad);
    canvas.text("Phones cannot connect", centre + Vec2{0, 36},
                {.font = ui::Font::heading, .size = 32, .align = ui::Align::centre});
    canvas.paragraph(trouble, centre + Vec2{0, 74},
                     {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre, .max_width = 620});
}

}  // namespace recess::app
