#include "net/transport/handshake.hpp"

#include <algorithm>
#include <cmath>

namespace recess::net {
namespace {

constexpr double cookie_period_s = 10;

Buffer little_endian(std::uint64_t value, int bits) {
    Buffer bytes;
    BitWriter(bytes).bits(value, bits);
    return bytes;
}

Digest transcript_of(const ExchangeKey& client, const Welcome& welcome) {
    return digest(
        {version_notice(), client, welcome.key, welcome.host, little_endian(welcome.connection, 32)});
}

/// One key may sign as a host and as a player, so each says which it means.
Digest as_host(const Digest& transcript) {
    return digest({bytes_of("host"), transcript});
}

Digest as_player(const Digest& transcript) {
    return digest({bytes_of("player"), transcript});
}

}  // namespace

Cookie CookieJar::bake(const Address& address, const ExchangeKey& client, double now_s) const {
    const auto period = static_cast<std::int64_t>(std::floor(now_s / cookie_period_s));
    const Digest sum =
        digest({address.ip, little_endian(address.port, 16), client, little_endian(period, 64)}, secret_);
    Cookie cookie{};
    std::copy_n(sum.begin(), cookie.size(), cookie.begin());
    return cookie;
}

bool CookieJar::is_good(const Cookie& cookie, const Address& address, const ExchangeKey& client,
                        double now_s) const {
    return same_secret(cookie, bake(address, client, now_s)) ||
           same_secret(cookie, bake(address, client, now_s - cookie_period_s));
}

std::optional<Accepted> accept_hello(const Identity& host, const Hello& hello, std::uint32_t connection) {
    const Exchange exchange;
    const std::optional<SessionKeys> keys = exchange.agree(Exchange::Side::host, hello.key);
    if (!keys) return std::nullopt;
    Welcome welcome{
        .attempt = hello.attempt, .connection = connection, .key = exchange.key(), .host = host.key()};
    const Digest transcript = transcript_of(hello.key, welcome);
    welcome.signature = host.sign(as_host(transcript));
    return Accepted{welcome, {connection, *keys, transcript}};
}

std::optional<Session> accept_welcome(const Exchange& client, const Welcome& welcome) {
    const Digest transcript = transcript_of(client.key(), welcome);
    if (!signed_by(welcome.host, as_host(transcript), welcome.signature)) return std::nullopt;
    const std::optional<SessionKeys> keys = client.agree(Exchange::Side::client, welcome.key);
    if (!keys) return std::nullopt;
    return Session{welcome.connection, *keys, transcript};
}

void prove_identity(const Identity& player, const Session& session, Join& join) {
    join.key = player.key();
    join.signature = player.sign(as_player(session.transcript));
}

bool proves_identity(const Join& join, const Session& session) {
    return signed_by(join.key, as_player(session.transcript), join.signature);
}

Digest password_proof(const SecretKey& stretched_password, const Session& session) {
    return digest({session.transcript}, stretched_password);
}

}  // namespace recess::net
