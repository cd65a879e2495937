#include "app/hub/boards/standings.hpp"

#include <array>

#include "app/replays/graphics.hpp"
#include "ui/ease.hpp"
#include "ui/layout.hpp"
#include "view/hud/medals.hpp"
#include "view/seat_colors.hpp"

namespace recess::app {
namespace {

constexpr int podium_places = 3;

std::string in_thousands(int number) {
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", in_thousands(number / 1000), number % 1000);
}

ui::Colour metal_of_rank(int rank) {
    return view::medal_colour(podium_places + 1 - std::clamp(rank, 1, podium_places));
}

/// Its colour comes from the key, which tells apart players of one name.
void draw_entrant(ui::Canvas& canvas, Vec2 centre, float radius, const net::PublicKey& key) {
    const ui::Colour colour = ui::rgb(view::seat_colors[key[0] % view::seat_colors.size()]);
    canvas.disc(centre, radius, colour);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 eye = centre + radius * Vec2{0.33F * side, -0.18F};
        canvas.line(eye - Vec2{0, 0.08F * radius}, eye + Vec2{0, 0.08F * radius}, 0.22F * radius,
                    ui::theme::ink);
    }
    canvas.arc(centre + Vec2{0, 0.05F * radius}, 0.45F * radius, 0.7F * pi, 1.3F * pi, 0.13F * radius,
               ui::theme::ink);
}

void draw_podium_step(ui::Canvas& canvas, const ui::Rect& step, const hub_api::BoardRow& row,
                      Measure measure) {
    constexpr float radius = 32;
    const ui::Colour metal = metal_of_rank(row.rank);
    canvas.box(step, 14, {metal, metal * ui::Colour(0.78F, 0.62F, 0.56F, 1)});
    canvas.text(std::to_string(row.rank), step.at(0.5F, 0) + Vec2{0, 28},
                {ui::Font::heading, 38, ui::theme::ink, ui::Align::centre});
    const ui::Rect plate = ui::Rect::around(step.at(0.5F, 1) - Vec2{0, 22}, {step.width - 16, 28});
    canvas.box(plate, 14, ui::faded(ui::theme::ink, 0.85F));
    canvas.text(score_text(measure, row.score), plate.centre(),
                {ui::Font::heading, 20, metal, ui::Align::centre});
    canvas.text(row.name, step.at(0.5F, 0) - Vec2{0, 17},
                {.font = ui::Font::strong, .size = 17, .align = ui::Align::centre, .max_width = step.width});
    const Vec2 head = step.at(0.5F, 0) - Vec2{0, 38 + radius};
    canvas.disc(head, radius + 4, metal);
    canvas.disc(head, radius + 1, ui::theme::ink);
    draw_entrant(canvas, head, radius - 2, row.key);
    if (row.rank == 1) canvas.icon(ui::Icon::crown, head - Vec2{0, radius + 20}, 40, metal);
}

}  // namespace

std::string score_text(Measure measure, int score) {
    return measure == Measure::points ? in_thousands(score) : race_time_text(score);
}

std::string place_text(int rank, int players) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool is_plain = rank < 0 || rank % 10 > 3 || rank / 10 % 10 == 1;
    return fmt::format("{}{} of {}", in_thousands(rank), endings[is_plain ? 0 : rank % 10],
                       in_thousands(players));
}

void draw_board_row(ui::Canvas& canvas, ui::Rect rect, const hub_api::BoardRow& row, Measure measure,
                    bool is_own) {
    if (is_own)
        canvas.box(rect.grown(-3), 11,
                   {ui::faded(ui::theme::blue, 0.9F), ui::faded(ui::theme::blue, 0.2F), true});
    const bool has_medal = row.rank <= podium_places;
    const Vec2 place = ui::cut_left(rect, row.rank < 1000 ? 56 : 92).centre() + Vec2{4, 0};
    if (has_medal) canvas.disc(place, 15, metal_of_rank(row.rank));
    canvas.text(in_thousands(row.rank), place,
                {ui::Font::heading, 20, has_medal ? ui::theme::ink : ui::theme::paper, ui::Align::centre});
    draw_entrant(canvas, ui::cut_left(rect, 28).centre(), 14, row.key);
    canvas.icon(ui::Icon::play, canvas.snap(ui::cut_right(rect, 36).from_left(12)), 14, ui::theme::muted);
    canvas.text(
        score_text(measure, row.score), ui::cut_right(rect, 110).from_right(0),
        {.font = ui::Font::heading, .size = 23, .colour = ui::theme::gold, .align = ui::Align::right});
    const float width = canvas.text(row.name, rect.from_left(2),
                                    {.font = ui::Font::strong, .size = 17, .max_width = rect.width - 56});
    if (!is_own) return;
    const ui::Rect badge = ui::Rect::around(canvas.snap(rect.from_left(width + 35)), {44, 22});
    canvas.box(badge, 11, ui::theme::paper);
    canvas.text("YOU", badge.centre(), {ui::Font::heading, 14, ui::theme::ink, ui::Align::centre});
}

void draw_podium(ui::Canvas& canvas, const ui::Rect& card, std::span<const hub_api::BoardRow> top,
                 Measure measure, float risen) {
    constexpr std::array<std::size_t, podium_places> columns{1, 0, 2};
    constexpr std::array<float, podium_places> heights{144, 118, 96};
    canvas.card(card, ui::theme::corner, {ui::theme::navy, ui::theme::ink});
    const ui::Canvas::Clip clip(canvas, card.grown(-4));
    for (std::size_t place = 0; place < columns.size(); ++place) {
        ui::Rect column = ui::column(card.grown(-18), columns[place], columns.size());
        const ui::Rect step = ui::cut_bottom(column, heights[place]);
        if (place >= top.size()) {
            canvas.box(step, 14, ui::faded(ui::theme::slate, 0.5F));
            continue;
        }
        const float up = ui::ease_out(risen * 1.5F - 0.25F * static_cast<float>(columns.size() - 1 - place));
        const ui::Canvas::Layer rise(canvas, {.opacity = up, .offset = {0, (1 - up) * 60}});
        draw_podium_step(canvas, step, top[place], measure);
    }
}

}  // namespace recess::app
