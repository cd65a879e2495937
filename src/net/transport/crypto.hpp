#pragma once

// Every use of libsodium but an Identity's own.

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "net/wire/greeting.hpp"
#include "net/wire/messages.hpp"

namespace recess::net {

using SecretKey = std::array<std::uint8_t, 32>;

/// Called by whatever makes a key, and so before any other use. Calling it again does nothing.
void start_sodium();

void fill_random(std::span<std::uint8_t> bytes);
std::uint32_t random_word();
SecretKey random_key();

inline Bytes bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// BLAKE2b of the parts end to end, keyed unless `key` is empty.
Digest digest(std::initializer_list<Bytes> parts, Bytes key = {});
/// In constant time.
bool same_secret(Bytes a, Bytes b);

/// Argon2id, salted with the host's key, so that a false host cannot try guesses against a proof cheaply.
SecretKey stretch_password(std::string_view password, const PublicKey& host);

struct SessionKeys {
    SecretKey receive{};
    SecretKey send{};
};

/// One side's X25519 pair for one connection, so that a key stolen later opens nothing that was recorded.
class Exchange {
public:
    enum class Side { client, host };

    Exchange();
    ~Exchange();

    const ExchangeKey& key() const { return key_; }
    /// Nothing if the other side's key is weak.
    std::optional<SessionKeys> agree(Side side, const ExchangeKey& other) const;

private:
    ExchangeKey key_{};
    SecretKey secret_{};
};

/// A sealed packet is the connection's id and a sequence number, 32 bits each, and then ChaCha20-Poly1305 of
/// its contents, with those eight bytes as both nonce and associated data.
struct SealedHeader {
    static constexpr std::size_t bytes = 8;

    std::uint32_t connection = 0;
    std::uint32_t sequence = 0;
};

std::optional<SealedHeader> sealed_header(Bytes packet);
void seal(const SecretKey& key, const SealedHeader& header, Bytes contents, Buffer& packet);
bool unseal(const SecretKey& key, Bytes packet, Buffer& contents);

}  // namespace recess::net
