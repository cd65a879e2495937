#include "app/online/browser/listing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/online/marks.hpp"

namespace recess::app {
namespace {

/// Worked out once for each row, as a hub may list thousands.
struct SortKey {
    int group = 0;
    std::pair<int, std::string> value;
    std::size_t row = 0;
};

SortKey sort_key(const Listing& listing, ServerColumn column, std::size_t row) {
    const int group = !listing.described() ? 2 : (listing.server.lan ? 0 : 1);
    if (column == ServerColumn::players) return {group, {-listing.server.info.players, ""}, row};
    if (column == ServerColumn::ping) return {group, {listing.ping_ms(), ""}, row};
    return {group, {0, capitals(cell_text(listing, column))}, row};
}

}  // namespace

bool ServerFilter::admits(const Listing& listing) const {
    if (favourite && listing.favourite.empty()) return false;
    if (!listing.described()) return *this == ServerFilter{.favourite = favourite};
    const auto matches = [&](const std::string& wanted, ServerColumn column) {
        return wanted.empty() || wanted == cell_text(listing, column);
    };
    return matches(game, ServerColumn::game) && matches(mode, ServerColumn::mode) &&
           matches(map, ServerColumn::map) && (region.empty() || region == listing.server.region.view()) &&
           (!most_ping_ms || listing.ping_ms() <= *most_ping_ms) &&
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
    if (!listing.pinged()) return "–";
    return fmt::format("{}{}", listing.server.ping_path == net::PingPath::through_hub ? "~" : "",
                       listing.ping_ms());
}

std::vector<Listing> arranged(const std::vector<Listing>& listings, const ServerFilter& filter,
                              ServerOrder order) {
    std::vector<SortKey> keys;
    for (std::size_t row = 0; row < listings.size(); ++row) {
        if (filter.admits(listings[row])) keys.push_back(sort_key(listings[row], order.column, row));
    }
    std::ranges::stable_sort(keys, [&](const SortKey& a, const SortKey& b) {
        if (a.group != b.group) return a.group < b.group;
        return order.reversed ? b.value < a.value : a.value < b.value;
    });
    std::vector<Listing> sorted;
    sorted.reserve(keys.size());
    for (const SortKey& key : keys) sorted.push_back(listings[key.row]);
    return sorted;
}

}  // namespace recess::app
