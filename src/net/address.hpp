#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recess::net {

inline constexpr std::uint16_t default_port = 27250;

/// An IPv4 or IPv6 address and a UDP port.
struct Address {
    std::array<std::uint8_t, 16> ip{};  ///< IPv4 is held as ::ffff:a.b.c.d.
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  ///< The interface of a link-local IPv6 address.

    static constexpr Address v4(std::array<std::uint8_t, 4> parts, std::uint16_t port) {
        return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, parts[0], parts[1], parts[2], parts[3]}, port};
    }
    static constexpr Address loopback(std::uint16_t port) { return v4({127, 0, 0, 1}, port); }
    /// To listen on: every address of this machine, in both families.
    static constexpr Address any(std::uint16_t port) { return {{}, port}; }
    /// "192.0.2.7" or "2001:db8::7", with no port and no name lookup.
    static std::optional<Address> parse(std::string_view ip, std::uint16_t port);
    /// As `resolve` reads it, but with no name lookup.
    static std::optional<Address> parse(std::string_view ip_and_port);

    bool is_v4() const;
    /// "::" or "0.0.0.0".
    bool is_any() const { return ip == any(0).ip || ip == v4({}, 0).ip; }
    bool is_loopback() const;
    /// Loopback, link-local or from a private range: nobody on the internet can reach it.
    bool is_local() const;
    /// What one household shares, by which rates are limited and bans kept: the IPv4 address or the IPv6 /64.
    Address household() const;

    std::string ip_text() const;
    /// "192.0.2.7:27250" or "[2001:db8::7]:27250".
    std::string text() const;

    auto operator<=>(const Address&) const = default;
};

/// The addresses of "HOST", "HOST:PORT" or "[IPV6]:PORT". Blocks while it looks a name up. Throws an Error
/// that says what is wrong with the text, or that the name is unknown.
std::vector<Address> resolve(std::string_view host_and_port);

/// Where other machines may reach this one at `port`: IPv4 first, and neither loopback nor link-local.
std::vector<Address> own_addresses(std::uint16_t port);

}  // namespace recess::net
