#include "app/online/browser/filter_bar.hpp"

#include <fmt/core.h>

#include <set>

#include "app/online/marks.hpp"
#include "ui/layout.hpp"

namespace recess::app {
namespace {

/// The value that comes after `current`, or nothing after the last.
std::string offered_after(const std::set<std::string>& offered, const std::string& current) {
    const auto next = offered.upper_bound(current);
    return next != offered.end() ? *next : "";
}

std::string next_offered(std::span<const Listing> listings, ServerColumn column, const std::string& current) {
    std::set<std::string> offered;
    for (const Listing& listing : listings) {
        if (listing.described()) offered.insert(cell_text(listing, column));
    }
    return offered_after(offered, current);
}

std::string next_region(std::span<const Listing> listings, const std::string& current) {
    std::set<std::string> offered;
    for (const Listing& listing : listings) {
        if (listing.described()) offered.emplace(listing.server.region.view());
    }
    return offered_after(offered, current);
}

std::optional<int> next_ping_limit(std::optional<int> current_ms) {
    constexpr int lowest_ms = 50;
    constexpr int highest_ms = 200;
    if (!current_ms) return lowest_ms;
    return *current_ms < highest_ms ? std::optional(*current_ms * 2) : std::nullopt;
}

}  // namespace

void filter_bar(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& row, std::span<const Listing> listings,
                ServerFilter& filter) {
    const auto places = ui::columns<8>(row);
    auto place = places.begin();
    // `value` is empty while the chip lets everything through.
    const auto chip = [&](std::string_view label, std::string_view value) {
        const ui::Rect rect = *place++;
        const bool lit = !value.empty();
        const bool pressed = menu.tile(rect, label, lit ? ui::theme::gold : ui::theme::slate);
        const float room = rect.width - 24;
        canvas.text(
            label, rect.from_left(14) - Vec2{0, 11},
            {ui::Font::strong, 12, lit ? ui::theme::ink : ui::theme::muted, ui::Align::left, 0, room});
        canvas.text(
            lit ? value : "Any", rect.from_left(14) + Vec2{0, 8},
            {ui::Font::heading, 20, lit ? ui::theme::ink : ui::theme::paper, ui::Align::left, 0.3F, room});
        return pressed;
    };

    if (chip("Game", filter.game)) filter.game = next_offered(listings, ServerColumn::game, filter.game);
    if (chip("Mode", filter.mode)) filter.mode = next_offered(listings, ServerColumn::mode, filter.mode);
    if (chip("Map", filter.map)) filter.map = next_offered(listings, ServerColumn::map, filter.map);
    if (chip("Region", capitals(filter.region))) filter.region = next_region(listings, filter.region);
    if (chip("Seats", filter.not_full ? "Not full" : "")) filter.not_full = !filter.not_full;
    if (chip("Ping", filter.most_ping_ms ? fmt::format("To {} ms", *filter.most_ping_ms) : "")) {
        filter.most_ping_ms = next_ping_limit(filter.most_ping_ms);
    }
    if (chip("Password", filter.password ? (*filter.password ? "Needed" : "None") : "")) {
        filter.password = filter.password == true ? std::nullopt : std::optional(filter.password.has_value());
    }
    if (chip("Starred", filter.favourite ? "Only" : "")) filter.favourite = !filter.favourite;
}

}  // namespace recess::app
