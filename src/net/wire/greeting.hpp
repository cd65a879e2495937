#pragma once

// The packets that are not sealed: the handshake, and a server browser's question and answer.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "net/discovery.hpp"
#include "net/identity.hpp"
#include "net/wire/bits.hpp"

namespace recess::net {

/// Grows with any change to anything in this folder.
inline constexpr std::uint8_t protocol_version = 2;
/// "RECS". It stands where a sealed packet has its connection's id, which is never this.
inline constexpr std::uint32_t greeting_mark = 0x53434552;
/// A request is padded to this and every reply is shorter, so a forged sender gains nothing.
inline constexpr std::size_t request_bytes = 256;

using ExchangeKey = std::array<std::uint8_t, 32>;  ///< X25519, made for one connection.
using Cookie = std::array<std::uint8_t, 16>;

struct Hello {
    std::uint8_t attempt =
        0;  ///< Which of the client's addresses for the host this went to. Replies echo it.
    ExchangeKey key{};
    Cookie cookie{};  ///< Zeros at first.
};

struct Challenge {
    std::uint8_t attempt = 0;
    Cookie cookie{};
};

struct Welcome {
    std::uint8_t attempt = 0;
    std::uint32_t connection = 0;
    ExchangeKey key{};
    PublicKey host{};
    Signature signature{};
};

struct Query {
    std::uint32_t token = 0;
};

struct Answer {
    std::uint32_t token = 0;
    ServerInfo info;
};

using Greeting = std::variant<Hello, Challenge, Welcome, Query, Answer>;

Buffer write_greeting(const Greeting& greeting);
/// Nothing unless it is of this version, valid and, if a request, padded.
std::optional<Greeting> read_greeting(Bytes packet);

// Every version starts a greeting with the mark and its own number, and answers a padded request of another
// version with just those five bytes.

/// Nothing if `packet` is not a greeting.
std::optional<int> greeting_version(Bytes packet);
Buffer version_notice();

}  // namespace recess::net
