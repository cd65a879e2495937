#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/address.hpp"
#include "net/identity.hpp"

namespace recess::net {

/// How a hub leads a guest to a host that may be behind a router.
struct Introduction {
    Address rendezvous;
    Address host;  ///< As the rendezvous sees it.
};

/// Where a server is. A client tries every address at once, and keeps the first that answers.
struct Destination {
    std::vector<Address> addresses;
    std::optional<Fingerprint> server;  ///< If set, a server with any other key is refused.
    /// If set, the hub is also asked to have the host punch a hole and, if nothing answers in 2 s, to relay.
    std::optional<Introduction> introduction;
};

/// A code to send to a friend, such as "recess_H4G2…": up to four of the addresses, and the server's key.
std::string invite_code(const std::vector<Address>& addresses, const PublicKey& server);

bool holds_invite(std::string_view text);

/// Reads what a player typed or pasted: an invite code, or anything that `resolve` takes. Blocks while it
/// looks a name up, so a window calls it through std::async. Throws an Error that says what is wrong.
Destination find_destination(std::string_view text);

}  // namespace recess::net
