#pragma once

// The handshake's cryptography, for both sides, with no socket in it. docs/network.md has the exchange.

#include <cstdint>
#include <optional>
#include <string_view>

#include "net/address.hpp"
#include "net/identity.hpp"
#include "net/transport/crypto.hpp"

namespace recess::net {

/// What both sides hold once a Welcome is accepted.
struct Session {
    std::uint32_t connection = 0;
    SessionKeys keys;
    /// Of both exchange keys, the host's identity and the id. Every proof is of this, so none can be replayed
    /// or passed on to another host.
    Digest transcript{};
};

/// Lets a host tell, while storing nothing, that a client can receive at the address that it sends from.
class CookieJar {
public:
    Cookie bake(const Address& address, const ExchangeKey& client, double now_s) const;
    /// A cookie is good for between 10 and 20 s.
    bool is_good(const Cookie& cookie, const Address& address, const ExchangeKey& client, double now_s) const;

private:
    SecretKey secret_ = random_key();
};

struct Accepted {
    Welcome welcome;
    Session session;
};

/// The host's half. Nothing if the client's key is weak.
std::optional<Accepted> accept_hello(const Identity& host, const Hello& hello, std::uint32_t connection);
/// The client's half. Nothing unless `welcome.host` signed this very exchange.
std::optional<Session> accept_welcome(const Exchange& client, const Welcome& welcome);

/// Fills in a Join's key and signature.
void prove_identity(const Identity& player, const Session& session, Join& join);
bool proves_identity(const Join& join, const Session& session);
Digest password_proof(const SecretKey& stretched_password, const Session& session);

}  // namespace recess::net
