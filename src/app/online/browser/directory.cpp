#include "app/online/browser/directory.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {

ServerDirectory::ServerDirectory(net::ServerBrowser::Search search, Favourites favourites)
    : browser_(search), favourites_(std::move(favourites)) {}

std::vector<Listing> ServerDirectory::update(double now_s) {
    browser_.update(now_s);
    std::vector<Listing> listings;
    for (const net::FoundServer& server : browser_.servers())
        listings.push_back({server, server.address.text()});

    for (const Favourite& favourite : favourites_.all()) {
        const std::vector<net::Address>& addresses = addresses_of(favourite);
        const auto found = std::ranges::find_if(listings, [&](const Listing& listing) {
            const bool same_key =
                !favourite.key.empty() && Favourite::of(listing.server).key == favourite.key;
            return listing.answering &&
                   (same_key || std::ranges::count(addresses, listing.server.address) > 0);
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
