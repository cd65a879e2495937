#pragma once

// A signed request cannot be altered, repeated, or taken to another hub. Its time is the hub's, which the
// client asks for, so the player's own clock does not matter.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/identity.hpp"

namespace recess::hub_api {

/// How far a signature's time may be from the hub's. The hub remembers each signature until then.
inline constexpr std::int64_t signature_life_ms = 60'000;

/// What a signature covers, besides the Authorization header's own fields.
struct Signable {
    net::PublicKey hub;
    std::string_view method;
    std::string_view target;  ///< From `/v1`, with the query, as it is sent.
    std::string_view body;
};

/// `Authorization: Recess KEY HOST TIME NONCE SIGNATURE`
struct Credential {
    net::PublicKey key{};
    std::string host;  ///< The name that the client dialled.
    std::int64_t time_ms = 0;
    std::string nonce;
    net::Signature signature{};

    static Credential make(const net::Identity& signer, std::string_view host, std::int64_t time_ms,
                           const Signable& request);
    static std::optional<Credential> parse(std::string_view header);

    std::string header() const;
    bool signs(const Signable& request) const;
};

}  // namespace recess::hub_api
