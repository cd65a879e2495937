#include "app/hub/quick_play/cards.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/online/marks.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

constexpr Vec2 card_size{400, 500};
constexpr std::array<ui::Colour, hub_api::ranks.size()> rank_colours{ui::rgb(0xE0925A), ui::rgb(0xC5D0E6),
                                                                     ui::theme::gold,   ui::rgb(0x5FE3C3),
                                                                     ui::rgb(0x6CB8FF), ui::rgb(0xD58CFF)};

ui::Colour shaded(const ui::Colour& colour, float by) {
    return by > 0 ? glm::mix(colour, ui::theme::ink, by) : glm::mix(colour, ui::theme::paper, -by);
}

void draw_hexagon(ui::Canvas& canvas, Vec2 centre, float radius, const ui::Paint& paint) {
    std::array<Vec2, 6> corners{};
    for (std::size_t corner = 0; corner < corners.size(); ++corner)
        corners[corner] = centre + ui::clock_hand(static_cast<float>(corner) * pi / 3) * radius;
    canvas.polygon(corners, paint);
}

void draw_wings(ui::Canvas& canvas, Vec2 centre, float radius, std::size_t feathers,
                const ui::Colour& colour) {
    for (std::size_t feather = feathers; feather-- > 0;) {
        const auto down = static_cast<float>(feather);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 root = centre + Vec2{side * 0.5F, 0.05F + 0.1F * down} * radius;
            const Vec2 tip =
                root + ui::clock_hand(side * (1.0F + 0.27F * down)) * radius * (1.15F - 0.1F * down);
            canvas.line(root, tip, radius * 0.36F, ui::theme::ink);
            canvas.line(root, tip, radius * 0.26F, shaded(colour, 0.1F * down - 0.15F));
        }
    }
}

void draw_rays(ui::Canvas& canvas, Vec2 centre, float radius, const ui::Colour& colour, float age_s) {
    constexpr int rays = 12;
    for (const float reach : {1.0F, 0.85F, 0.7F}) {
        canvas.disc(centre, radius * reach * 0.8F, ui::faded(colour, 0.04F));
        for (int ray = 0; ray < rays; ++ray) {
            const float angle = 0.12F * age_s + 2 * pi * static_cast<float>(ray) / rays;
            canvas.polygon(std::array{centre, centre + ui::clock_hand(angle - 0.12F) * radius * reach,
                                      centre + ui::clock_hand(angle + 0.12F) * radius * reach},
                           ui::faded(colour, 0.07F));
        }
    }
}

ui::Effect fitted_to(const ui::Rect& room) {
    const Vec2 fit = (room.size() - 30.0F) / card_size;
    const float scale = std::min({fit.x, fit.y, 1.0F});
    return {.opacity = scale < 0.5F ? 0.0F : 1.0F, .scale = scale, .pivot = room.centre()};
}

ui::Rect draw_blank_card(ui::Canvas& canvas, const ui::Rect& room, std::string_view heading,
                         std::string_view footing) {
    const ui::Rect card = ui::Rect::around(canvas.snap(room.centre()), card_size);
    canvas.card(card, 30, {ui::theme::navy, ui::theme::ink});
    canvas.frame(card, 30, 2, ui::faded(ui::theme::paper, 0.14F));
    canvas.text(capitals(heading), card.at(0.5F, 0) + Vec2{0, 38},
                {ui::Font::heading, 20, ui::theme::paper, ui::Align::centre, 1.5F, card.width - 40});
    canvas.paragraph_around(footing, card.at(0.5F, 1) - Vec2{0, 40},
                            {.font = ui::Font::strong,
                             .colour = ui::theme::muted,
                             .align = ui::Align::centre,
                             .max_width = card.width - 60});
    return card;
}

void draw_way_to_next_rank(ui::Canvas& canvas, const ui::Rect& bar, int points) {
    const std::size_t rank = hub_api::rank_at(points);
    const bool is_top = rank + 1 == hub_api::ranks.size();
    const int from = hub_api::ranks[rank].least_points;
    const int to = is_top ? points : hub_api::ranks[rank + 1].least_points;
    const float share = is_top ? 1 : static_cast<float>(points - from) / static_cast<float>(to - from);
    canvas.box(bar, bar.height / 2, ui::faded(ui::theme::paper, 0.14F));
    canvas.box({bar.x, bar.y, mix(bar.height, bar.width, share), bar.height}, bar.height / 2,
               {shaded(rank_colours[rank], 0.25F), shaded(rank_colours[rank], -0.2F), true});
    if (is_top) return;
    canvas.text(fmt::format("{} to {}", to - points, hub_api::ranks[rank + 1].name),
                bar.at(1, 1) + Vec2{-2, 15},
                {ui::Font::strong, 13, rank_colours[rank + 1], ui::Align::right});
}

void draw_change(ui::Canvas& canvas, Vec2 left, int change, float age_s) {
    const ui::Rect pill{left.x, left.y - 16, 74, 32};
    const ui::Canvas::Layer pop(canvas, {.scale = ui::ease_pop(age_s / 0.4F), .pivot = pill.centre()});
    canvas.box(pill, 16, change < 0 ? ui::theme::bad : ui::theme::good);
    canvas.text(fmt::format("{}{}", change < 0 ? "−" : "+", std::abs(change)), pill.centre(),
                {ui::Font::heading, 23, change < 0 ? ui::theme::paper : ui::theme::ink, ui::Align::centre});
}

/// The party's seats are taken, and the others blink in turn.
void draw_sought_seats(ui::Canvas& canvas, Vec2 centre, const SearchCard& card) {
    const int seats = card.teams * card.team_size;
    const float pitch = std::min(46.0F, 310 / static_cast<float>(seats));
    const float divide = card.teams == 2 ? 44 : 0;
    if (card.teams == 2)
        canvas.text("VS", centre, {ui::Font::heading, 20, ui::theme::gold, ui::Align::centre});
    for (int seat = 0; seat < seats; ++seat) {
        const int team = seat / card.team_size;
        const float along = static_cast<float>(seat) - static_cast<float>(seats - 1) / 2;
        const Vec2 at = centre + Vec2{along * pitch + (team == 0 ? -divide : divide) / 2, 0};
        const ui::Colour colour = colours_of(team).bright;
        const float blink =
            0.5F + 0.5F * sine(static_cast<float>(std::fmod(3 * card.waited_s, 2 * pi)) - along);
        const bool is_taken = seat < card.party;
        canvas.disc(at, pitch * 0.43F, ui::faded(colour, is_taken ? 1 : 0.12F + 0.16F * blink));
        canvas.arc(at, pitch * 0.43F - 1, 0, 2 * pi, 2, ui::faded(colour, is_taken ? 1 : 0.7F));
        canvas.icon(ui::Icon::person, at, pitch * 0.5F,
                    ui::faded(ui::theme::paper, is_taken ? 1 : 0.15F + 0.2F * blink));
    }
}

}  // namespace

ui::Colour rank_colour(int points) {
    return rank_colours[hub_api::rank_at(points)];
}

void draw_rank_badge(ui::Canvas& canvas, Vec2 centre, float radius, std::optional<int> points) {
    const std::size_t rank = hub_api::rank_at(points.value_or(0));
    const ui::Colour colour = points ? rank_colours[rank] : ui::rgb(0x7482BE);
    draw_wings(canvas, centre, radius, rank, colour);
    draw_hexagon(canvas, centre + Vec2{0, radius * 0.04F}, radius * 1.1F, ui::theme::ink);
    draw_hexagon(canvas, centre, radius, {shaded(colour, -0.55F), shaded(colour, 0.25F)});
    draw_hexagon(canvas, centre, radius * 0.8F, {shaded(colour, 0.6F), shaded(colour, 0.3F)});
    draw_hexagon(canvas, centre, radius * 0.72F, {shaded(colour, 0.3F), colour});
    const bool is_top = rank + 1 == hub_api::ranks.size();
    const ui::Icon emblem = !points ? ui::Icon::star_outline : (is_top ? ui::Icon::crown : ui::Icon::star);
    canvas.icon(emblem, centre + Vec2{0, radius * 0.04F}, radius * 0.92F, shaded(colour, 0.6F),
                radius * 0.03F);
    canvas.icon(emblem, centre - Vec2{0, radius * 0.02F}, radius * 0.92F, ui::theme::paper);
}

void draw_rank_card(ui::Canvas& canvas, const ui::Rect& room, const RankCard& card, float age_s) {
    const ui::Canvas::Layer fit(canvas, fitted_to(room));
    const ui::Rect face = draw_blank_card(canvas, room, card.heading, card.footing);
    const auto down = [&](float y) { return face.at(0.5F, 0) + Vec2{0, y}; };
    std::optional<int> shown = card.points;
    if (shown && card.points_before)
        *shown += static_cast<int>(static_cast<float>(*card.points_before - *shown) *
                                   (1 - ui::ease_out((age_s - 0.3F) / 1.2F)));
    const ui::Colour colour = shown ? rank_colour(*shown) : ui::theme::blue;
    draw_rays(canvas, down(175), 125, colour, age_s);
    draw_rank_badge(canvas, down(172 + 3 * sine(1.5F * age_s)), 72, shown);
    canvas.title(shown ? capitals(hub_api::ranks[hub_api::rank_at(*shown)].name) : "UNRANKED",
                 down(shown ? 296 : 330), 46, shaded(colour, 0.2F));
    if (!shown) return;
    if (card.points_before && hub_api::rank_at(*shown) > hub_api::rank_at(*card.points_before)) {
        const ui::Canvas::Layer throb(canvas, {.scale = 1 + 0.04F * sine(5 * age_s), .pivot = down(-6)});
        canvas.title("RANK UP!", down(-6), 48, ui::theme::orange, ui::theme::gold);
    }
    const Vec2 middle = down(356) - Vec2{card.points_before ? 42 : 0, 0};
    const float width =
        canvas.text(std::to_string(*shown), middle,
                    {.font = ui::Font::heading, .size = 44, .align = ui::Align::centre, .tabular = true});
    if (card.points_before)
        draw_change(canvas, middle + Vec2{width / 2 + 12, 0}, *card.points - *card.points_before, age_s);
    draw_way_to_next_rank(canvas, ui::Rect::around(down(398), {300, 14}), *shown);
}

void draw_search_card(ui::Canvas& canvas, const ui::Rect& room, const SearchCard& card) {
    const ui::Canvas::Layer fit(canvas, fitted_to(room));
    const ui::Rect face = draw_blank_card(canvas, room, card.heading, card.footing);
    const Vec2 middle = face.at(0.5F, 0) + Vec2{0, 208};
    for (const double lead : {0.0, 1.0, 2.0}) {
        const auto spread = static_cast<float>(std::fmod(card.waited_s + lead, 3.0) / 3);
        canvas.disc(middle, mix(84.0F, 145.0F, spread), ui::faded(ui::theme::cyan, 0.16F * (1 - spread)));
        canvas.arc(middle, mix(84.0F, 145.0F, spread), 0, 2 * pi, 2,
                   ui::faded(ui::theme::cyan, 0.6F * (1 - spread)));
    }
    canvas.disc(middle, 88, ui::theme::ink);
    const auto head = static_cast<float>(std::fmod(2.5 * card.waited_s, 2 * pi));
    canvas.arc(middle, 80, 0, 2 * pi, 8, ui::theme::slate);
    canvas.arc(middle, 80, head, head + 1.6F, 8, ui::theme::gold);
    const auto seconds = static_cast<int>(card.waited_s);
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), middle - Vec2{0, 8},
                {.font = ui::Font::heading, .size = 52, .align = ui::Align::centre, .tabular = true});
    canvas.text("SEARCHING", middle + Vec2{0, 32},
                {ui::Font::strong, 12, ui::theme::cyan, ui::Align::centre, 1.5F});
    draw_sought_seats(canvas, face.at(0.5F, 0) + Vec2{0, 392}, card);
}

}  // namespace recess::app
