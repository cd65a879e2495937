#include "app/online/browser/directory.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

/// One that answers for itself says more, and is nearer, than its entry on a hub, which adds only its region.
void add_listed(std::vector<Listing>& listings, std::size_t answering, const net::FoundServer& listed) {
    for (Listing& listing : std::span(listings).first(answering)) {
        net::FoundServer& server = listing.server;
        if (server.address == listed.address ||
            (server.info.key == listed.info.key && server.info.name == listed.info.name)) {
            server.region = listed.region;
            return;
        }
    }
    listings.push_back({listed, listed.address.text()});
}

}  // namespace

ServerDirectory::ServerDirectory(net::ServerBrowser::Search search, Favourites favourites,
                                 std::optional<hub_api::Url> hub)
    : browser_(search), favourites_(std::move(favourites)), hub_url_(std::move(hub)) {
    if (hub_url_) hub_.emplace(*hub_url_);
}

std::vector<Listing> ServerDirectory::listings() {
    const std::vector<net::FoundServer> answering = browser_.servers();
    const std::shared_ptr<const HubServers::News> news = hub_news();
    std::vector<Listing> listings;
    listings.reserve(answering.size() + (news ? news->servers.size() : 0));
    for (const net::FoundServer& server : answering) listings.push_back({server, server.address.text()});
    if (news) {
        for (const net::FoundServer& server : news->servers) add_listed(listings, answering.size(), server);
    }

    for (const Favourite& favourite : favourites_.all()) {
        const std::vector<net::Address>& addresses = addresses_of(favourite);
        const std::optional<net::Fingerprint> key = favourite.fingerprint();
        const auto found = std::ranges::find_if(listings, [&](const Listing& listing) {
            return listing.answering && (key == listing.server.info.key ||
                                         std::ranges::count(addresses, listing.server.address) > 0);
        });
        Listing& listing = found != listings.end()
                               ? *found
                               : listings.emplace_back(Listing{.server = {.info = {.name = favourite.name}},
                                                               .address = printable(favourite.address.view()),
                                                               .answering = false});
        listing.favourite = favourite.address.view();
    }
    return listings;
}

void ServerDirectory::refresh() {
    whereabouts_.clear();
    browser_.refresh();
    if (hub_url_) hub_.emplace(*hub_url_);
}

void ServerDirectory::toggle_favourite(const Listing& listing) {
    if (listing.favourite.empty()) {
        favourites_.add(Favourite::of(listing.server));
    } else {
        favourites_.remove(listing.favourite);
    }
}

const std::vector<net::Address>& ServerDirectory::addresses_of(const Favourite& favourite) {
    const std::string address(favourite.address.view());
    if (!whereabouts_.contains(address)) whereabouts_.emplace(address, Whereabouts{Lookup(address)});
    Whereabouts& known = whereabouts_.at(address);
    try {
        if (const std::optional<net::Destination> found = known.lookup.take()) {
            known.addresses = found->addresses;
            for (const net::Address& each : known.addresses) browser_.watch(each);
        }
    } catch (const Error&) {
        known.addresses.clear();  // It is listed as not answering, and joining it gives the reason.
    }
    return known.addresses;
}

}  // namespace recess::app
