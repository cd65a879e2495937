#include "app/online/lobby/backdrop.hpp"

#include <fmt/core.h>

#include <array>

#include "app/online/marks.hpp"

namespace recess::app {
namespace {

void draw_oval(ui::Canvas& canvas, Vec2 centre, Vec2 radii, const ui::Paint& paint) {
    std::array<Vec2, 40> rim{};
    for (std::size_t i = 0; i < rim.size(); ++i) {
        rim[i] = centre + radii * ui::clock_hand(2 * pi * static_cast<float>(i) / rim.size());
    }
    canvas.polygon(rim, paint);
}

/// Rays that turn slowly about a glow behind the team.
void draw_team_wall(ui::Canvas& canvas, const ui::Rect& wall, Vec2 sun, int team, float age_s) {
    constexpr int rays = 14;
    constexpr float ray_length = 1400;
    const TeamColours colours = colours_of(team);
    const ui::Canvas::Clip clip(canvas, wall);
    canvas.box(
        wall.grown(2), 0,
        {glm::mix(colours.deep, colours.bright, 0.55F), glm::mix(colours.pale, ui::theme::paper, 0.35F)});
    const float spin = age_s * (team % 2 == 0 ? 0.03F : -0.03F);
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = spin + 2 * pi * static_cast<float>(ray) / rays;
        canvas.polygon(std::array{sun, sun + ui::clock_hand(angle) * ray_length,
                                  sun + ui::clock_hand(angle + pi / rays) * ray_length},
                       ui::faded(ui::theme::paper, 0.1F));
    }
}

/// A playing piece, which holds the place of a bot.
void draw_stand_in(ui::Canvas& canvas, Vec2 feet, float metre, const ui::Colour& colour) {
    const ui::Colour shade = glm::mix(colour, ui::theme::ink, 0.3F);
    const auto part = [&](float height_m, Vec2 size_m, float radius_m, const ui::Paint& paint) {
        canvas.box(ui::Rect::around(feet - Vec2{0, height_m * metre}, size_m * metre), radius_m * metre,
                   paint);
    };
    part(0.37F, {0.44F, 0.8F}, 0.17F, {colour, shade});
    part(1.22F, {0.025F, 0.16F}, 0, shade);
    part(1.31F, {0.08F, 0.08F}, 0.04F, ui::theme::gold);
    part(0.99F, {0.46F, 0.38F}, 0.13F, {colour, glm::mix(colour, shade, 0.5F)});
    part(0.99F, {0.36F, 0.22F}, 0.09F, ui::theme::ink);
    for (const float side : {-0.075F, 0.075F}) {
        canvas.disc(feet + Vec2{side, -0.99F} * metre, 0.035F * metre, ui::theme::cyan);
    }
}

void draw_podium(ui::Canvas& canvas, const Stand& stand, float units_a_metre) {
    const Vec2 radii{stand.plate.width / 2 + 2, 15};
    const TeamColours colours = colours_of(stand.team);
    const Vec2 top = stand.feet - Vec2{0, 1};
    draw_oval(canvas, top + Vec2{0, 9}, radii, colours.deep);
    draw_oval(
        canvas, top, radii,
        stand.member != nullptr ? ui::Paint{ui::theme::paper, colours.pale} : ui::Paint{colours.bright});
    if (stand.member != nullptr) {
        draw_oval(canvas, top, radii * 0.68F, ui::faded(colours.deep, 0.3F));
    } else {
        draw_stand_in(canvas, top, units_a_metre, glm::mix(colours.bright, colours.pale, 0.45F));
    }
}

std::string_view standing_of(const net::Member& member, const net::Lobby& lobby) {
    if (lobby.phase != net::Phase::lobby) return member.loaded ? "Loaded" : "Loading…";
    if (member.host) return "Host";
    return member.ready || lobby.booked ? "Ready" : "Not ready";
}

void draw_plate(ui::Canvas& canvas, const Session& session, const Stand& stand) {
    const ui::Rect& plate = stand.plate;
    ui::TextStyle name{ui::Font::heading, 21, ui::theme::paper, ui::Align::centre, 0, plate.width - 12};
    ui::TextStyle small{ui::Font::strong, 12, ui::theme::muted, ui::Align::centre, 0, plate.width - 12};
    if (stand.member == nullptr) {
        name.colour = ui::theme::muted;
        const net::Lobby& lobby = session.lobby();
        const bool is_awaited = lobby.ranked && lobby.phase == net::Phase::lobby;
        canvas.text(is_awaited ? "Player" : "Bot", plate.at(0.5F, 0.36F), name);
        canvas.text(is_awaited ? "On the way" : (lobby.booked ? "" : "Open seat"), plate.at(0.5F, 0.74F),
                    small);
        return;
    }
    const net::Member& member = *stand.member;
    const net::Phase phase = session.lobby().phase;
    const bool own = member.id == session.self().id;
    if (own) name.colour = small.colour = ui::theme::ink;
    if (canvas.measure(member.name.view(), {name.font, name.size}) > name.max_width) name.size = 16;
    canvas.text(member.name.view(), plate.at(0.5F, 0.36F), name);
    canvas.text(own ? fmt::format("You · {}", standing_of(member, session.lobby()))
                    : std::string(standing_of(member, session.lobby())),
                plate.at(0.5F, 0.74F), small);

    const Vec2 badge = plate.at(1, 0) + Vec2{-10, -2};
    if (phase == net::Phase::lobby ? member.ready && !member.host : member.loaded) {
        canvas.disc(badge, 13, ui::theme::good);
        canvas.icon(ui::Icon::tick, badge, 15, ui::theme::ink);
    } else if (member.host) {
        canvas.disc(badge, 13, ui::theme::ink);
        canvas.icon(ui::Icon::crown, badge, 15, ui::theme::gold);
    }
    const Vec2 mark = plate.at(0, 0) + Vec2{10, -2};
    if (const auto level = session.speech_of(member)) draw_speaking_mark(canvas, mark, 13, *level);
    if (session.muted(member)) {
        canvas.disc(mark, 13, ui::theme::ink);
        canvas.icon(ui::Icon::muted, mark, 17, ui::theme::gold);
    }
}

}  // namespace

void draw_line_up_backdrop(ui::Canvas& canvas, const Stands& stands, float age_s) {
    const ui::Rect window = canvas.bounds();
    const float horizon = stands.seats.empty() ? 0 : stands.seats.front().feet.y - 46;
    float left = 0;
    for (std::size_t team = 0; team < stands.banners.size(); ++team) {
        const ui::Rect& banner = stands.banners[team];
        const bool last = team + 1 == stands.banners.size();
        const float right = last ? window.right() : (banner.right() + stands.banners[team + 1].x) / 2;
        draw_team_wall(canvas, {left, 0, right - left, horizon}, {banner.centre().x, horizon},
                       static_cast<int>(team), age_s);
        if (team > 0) canvas.box({left - 3, -2, 6, horizon + 4}, 0, ui::theme::paper);
        left = right;
    }
    canvas.box({-2, horizon, window.width + 4, window.height - horizon + 2}, 0,
               {ui::theme::slate, ui::theme::ink});
    canvas.box({-2, horizon - 2, window.width + 4, 5}, 0, ui::theme::paper);
    for (const Stand& stand : stands.seats) draw_podium(canvas, stand, stands.units_a_metre);
}

void draw_line_up_labels(ui::Canvas& canvas, const Session& session, const Stands& stands) {
    for (std::size_t team = 0; team < stands.banners.size(); ++team) {
        const ui::Rect& banner = stands.banners[team];
        const std::string name = capitals(team_name(session.lobby().bill, static_cast<int>(team)));
        const float size = std::min(54.0F, 1.25F * banner.width / static_cast<float>(name.size()));
        canvas.title(name, banner.centre(), std::floor(size), colours_of(static_cast<int>(team)).deep);
    }
    for (const Stand& stand : stands.seats) draw_plate(canvas, session, stand);
}

ui::Colour plate_colour(const Session& session, const Stand& stand) {
    if (stand.member == nullptr) return ui::faded(ui::theme::slate, 0.5F);
    return stand.member->id == session.self().id ? ui::theme::gold : ui::theme::slate;
}

}  // namespace recess::app
