#pragma once

#include "hub/core/visit.hpp"

namespace recess::hub {

/// For whom a request must have been signed.
struct Audience {
    net::PublicKey key{};
    std::string host;  ///< Empty for any.
};

/// Sets the visit's signer and standing, and uses the signature up. Throws a Refusal.
void authorise(Visit& visit, hub_api::Access access, const Audience& hub);
/// Those that have expired need not be remembered.
void forget_old_signatures(sql::Database& db, std::int64_t now_ms);

}  // namespace recess::hub
