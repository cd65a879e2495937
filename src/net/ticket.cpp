#include "net/ticket.hpp"

#include <fmt/core.h>

#include <string>

#include "net/transport/crypto.hpp"

namespace recess::net {
namespace {

std::string wording_of(const Ticket& ticket, const PublicKey& server, const PublicKey& player) {
    return fmt::format("Recess ticket {} {} {} {}", ticket.match, ticket.seat, key_text(server),
                       key_text(player));
}

}  // namespace

Ticket Ticket::issue(const Identity& hub, std::int64_t match, int seat, const PublicKey& server,
                     const PublicKey& player) {
    Ticket ticket{match, seat};
    ticket.signature = hub.sign(bytes_of(wording_of(ticket, server, player)));
    return ticket;
}

bool Ticket::is_genuine(const PublicKey& hub, const PublicKey& server, const PublicKey& player) const {
    return signed_by(hub, bytes_of(wording_of(*this, server, player)), signature);
}

}  // namespace recess::net
