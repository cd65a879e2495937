#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>

#include "net/bans.hpp"
#include "net/host/room.hpp"

namespace recess::net {

/// Decides who may come in, and which room they go to.
class Reception {
public:
    /// Throws an Error if the list of bans is damaged.
    Reception(const PublicKey& host, Programme& programme);

    Bans& bans() { return bans_; }

    /// For a peer whose Join has proved its key, among all the host's `peers`. Lets it in, dismisses it, or
    /// leaves it for the next update.
    void consider(Peer& peer, std::map<std::uint32_t, Peer>& peers, std::deque<Room>& rooms, double now_s);

private:
    std::optional<Reason> objection(const Peer& peer, const std::map<std::uint32_t, Peer>& peers) const;
    /// The room that keeps a seat for the ticket, or null.
    Room* booked_room(const Join& join, std::deque<Room>& rooms) const;

    PublicKey host_;
    const Programme* programme_;
    std::optional<SecretKey> password_;
    Bans bans_;
    int last_member_ = no_member;
};

/// Of the rooms with a place, or null: one that remembers this key; else one with people in it, in its lobby
/// for a player and playing for a spectator; else the fullest.
Room* choose_room(std::deque<Room>& rooms, const Fingerprint& key, bool spectate);

}  // namespace recess::net
