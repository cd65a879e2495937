#include "app/online/browser/server_table.hpp"

#include <fmt/core.h>

#include <array>

#include "app/online/marks.hpp"

namespace recess::app {
namespace {

struct TableColumn {
    ServerColumn which;
    std::string_view title;
    float from;  ///< As shares of the table's width.
    float to;
};

constexpr std::array<TableColumn, 6> table_columns{{{ServerColumn::name, "Name", 0, 0.35F},
                                                    {ServerColumn::game, "Game", 0.35F, 0.47F},
                                                    {ServerColumn::mode, "Mode", 0.47F, 0.58F},
                                                    {ServerColumn::map, "Map", 0.58F, 0.74F},
                                                    {ServerColumn::players, "Players", 0.74F, 0.87F},
                                                    {ServerColumn::ping, "Ping", 0.87F, 1}}};
constexpr float cell_padding = 12;

ui::Rect cell_of(const ui::Rect& row, float table_width, const TableColumn& column) {
    const float between = column.to < 1 ? 6 : 0;
    return {row.x + table_width * column.from, row.y, table_width * (column.to - column.from) - between,
            row.height};
}

std::string_view standing_of(const Listing& listing) {
    if (!listing.answering) return "Not answering";
    if (!listing.server.compatible) return "Another version of Recess";
    if (listing.server.info.phase == net::Phase::lobby) return listing.full() ? "Full" : "In the lobby";
    return listing.full() ? "Playing, and full" : "Playing, with a seat free";
}

std::string whereabouts_of(const net::FoundServer& server) {
    if (server.lan) return "LAN";
    if (!server.introduction) return "";
    return server.region.empty() ? "HUB" : capitals(server.region.view());
}

void draw_name_cell(ui::Canvas& canvas, const ui::Rect& cell, const Listing& listing) {
    const bool starred = !listing.favourite.empty();
    canvas.icon(starred ? ui::Icon::star : ui::Icon::star_outline, cell.from_left(24), 20,
                starred ? ui::theme::gold : ui::faded(ui::theme::paper, 0.25F));
    const float tag = canvas.text(whereabouts_of(listing.server), cell.from_right(0),
                                  {ui::Font::strong, 11, ui::theme::muted, ui::Align::right, 0, 64});
    const float written = canvas.text(listing.name(), cell.from_left(46),
                                      {.font = ui::Font::heading,
                                       .size = 21,
                                       .colour = listing.described() ? ui::theme::paper : ui::theme::muted,
                                       .max_width = cell.width - 76 - tag});
    if (listing.server.info.password)
        canvas.icon(ui::Icon::lock, cell.from_left(written + 62), 16, ui::theme::gold);
}

/// A person for each seat, lit where somebody sits.
void draw_seats(ui::Canvas& canvas, Vec2 left, const net::ServerInfo& info) {
    for (int seat = 0; seat < std::min(info.seats, max_seats); ++seat) {
        canvas.icon(ui::Icon::person, left + Vec2{11 + 24 * static_cast<float>(seat), 0}, 26,
                    seat < info.players ? ui::theme::gold : ui::faded(ui::theme::ink, 0.4F));
    }
}

}  // namespace

void sort_headings(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& row, ServerOrder& order) {
    for (const TableColumn& column : table_columns) {
        const ui::Rect cell = cell_of(row, row.width, column);
        const bool sorted = order.column == column.which;
        if (menu.tile(cell, fmt::format("Sort by {}", column.title), ui::faded(ui::theme::ink, 0.55F))) {
            order = {column.which, sorted && !order.reversed};
        }
        const float written = canvas.text(
            column.title, cell.from_left(cell_padding),
            {.font = ui::Font::strong, .size = 13, .colour = sorted ? ui::theme::gold : ui::theme::muted});
        if (!sorted) continue;
        canvas.icon(order.reversed ? ui::Icon::up : ui::Icon::down,
                    cell.from_left(cell_padding + written + 11), 11, ui::theme::gold);
    }
}

void draw_server_row(ui::Canvas& canvas, const ui::Rect& row, float table_width, const Listing& listing) {
    draw_name_cell(canvas, cell_of(row, table_width, table_columns[0]), listing);
    if (!listing.described()) {
        canvas.text(standing_of(listing), cell_of(row, table_width, table_columns[1]).from_left(cell_padding),
                    {.colour = ui::theme::muted});
        return;
    }
    for (const TableColumn& column : std::span(table_columns).subspan(1)) {
        const ui::Rect cell = cell_of(row, table_width, column);
        const bool ping = column.which == ServerColumn::ping;
        const bool warning = column.which == ServerColumn::players && listing.full();
        if (ping && listing.pinged())
            draw_ping_bars(canvas, cell.from_left(cell_padding + 9), listing.ping_ms());
        canvas.text(cell_text(listing, column.which) + (warning ? " full" : ""),
                    cell.from_left(cell_padding + (ping ? 26.0F : 0.0F)),
                    {.font = ui::Font::strong,
                     .colour = warning ? ui::theme::gold : ui::theme::paper,
                     .max_width = cell.width - cell_padding});
    }
}

void draw_server_card(ui::Canvas& canvas, const ui::Rect& card, const Listing& listing) {
    constexpr float padding = 18;
    const TeamColours colours = colours_of(listing.described() ? 0 : net::no_team);
    canvas.card(card, 20, {colours.bright, glm::mix(colours.bright, colours.deep, 0.6F)});
    const ui::Canvas::Clip clip(canvas, card.grown(-8));
    const float room = card.width - 2 * padding;
    Vec2 at = card.at(0, 0) + Vec2{padding, 32};
    const auto line = [&](std::string_view text, ui::Font font, float size, float after) {
        if (at.y + size < card.bottom())
            canvas.text(text, at, {.font = font, .size = size, .max_width = room});
        at.y += after;
    };
    line(listing.name(), ui::Font::heading, 26, 30);
    if (listing.described()) line(bill_line(listing.server.info.bill), ui::Font::strong, 15, 24);
    line(standing_of(listing), ui::Font::strong, 15, 34);
    if (listing.described() && at.y + 20 < card.bottom()) {
        draw_seats(canvas, at, listing.server.info);
        at.y += 34;
    }
    line(listing.address, ui::Font::body, 13, 20);
    if (listing.server.ping_path == net::PingPath::through_hub)
        line("Pinged by way of the hub", ui::Font::body, 13, 0);
}

}  // namespace recess::app
