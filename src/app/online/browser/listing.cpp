#include "app/online/browser/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <compare>

#include "app/online/marks.hpp"

namespace recess::app {
namespace {

std::strong_ordering compare_by(ServerColumn column, const Listing& a, const Listing& b) {
    if (column == ServerColumn::players) return b.server.info.players <=> a.server.info.players;
    if (column == ServerColumn::ping) return a.ping_ms() <=> b.ping_ms();
    return capitals(cell_text(a, column)) <=> capitals(cell_text(b, column));
}

}  // namespace

bool ServerFilter::admits(const Listing& listing) const {
    if (favourite && listing.favourite.empty()) return false;
    if (!listing.described()) return *this == ServerFilter{.favourite = favourite};
    const auto matches = [&](const std::string& wanted, ServerColumn column) {
        return wanted.empty() || wanted == cell_text(listing, column);
    };
    return matches(game, ServerColumn::game) && matches(mode, ServerColumn::mode) &&
           matches(map, ServerColumn::map) && (!most_ping_ms || listing.ping_ms() <= *most_ping_ms) &&
           (!password || listing.server.info.password == *password) && !(not_full && listing.full());
}

std::string cell_text(const Listing& listing, ServerColumn column) {
    const net::ServerInfo& info = listing.server.info;
    switch (column) {
        case ServerColumn::name: return std::string(listing.name());
        case ServerColumn::game: return std::string(game_title(info.bill));
        case ServerColumn::mode: return std::string(info.bill.mode.view());
        case ServerColumn::map: return std::string(info.bill.map.view());
        case ServerColumn::players: return fmt::format("{}/{}", info.players, info.seats);
        case ServerColumn::ping: break;
    }
    return std::to_string(listing.ping_ms());
}

std::vector<Listing> arranged(std::vector<Listing> listings, const ServerFilter& filter, ServerOrder order) {
    std::erase_if(listings, [&](const Listing& listing) { return !filter.admits(listing); });
    std::ranges::stable_sort(listings, [&](const Listing& a, const Listing& b) {
        if (a.described() != b.described()) return a.described();
        const std::strong_ordering ordering = compare_by(order.column, a, b);
        return order.reversed ? std::is_gt(ordering) : std::is_lt(ordering);
    });
    return listings;
}

}  // namespace recess::app
