#pragma once

// The rooms that servers offer, and what becomes of the matches that are booked in them.

#include "hub/core/visit.hpp"
#include "hub_api/bookings.hpp"

namespace recess::hub::rooms {

/// A listed server that has just offered its rooms.
struct Venue {
    std::string key;
    int port = 0;
    std::string region;
    std::string games;
    bool trusted = false;
    int free_rooms = 0;

    bool hosts(std::string_view game, bool ranked) const;
};

std::vector<Venue> venues(sql::Database& db, std::int64_t now_ms);

hub_api::Bookings take_offer(Visit& visit, const hub_api::RoomOffer& offer);

/// Gives up on the matches of servers that have gone silent, and deletes old ones.
void drop_the_silent(sql::Database& db, std::int64_t now_ms);

}  // namespace recess::hub::rooms
