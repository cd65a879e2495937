#include "net/address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "net/transport/socket.hpp"

namespace recess::net {
namespace {

constexpr std::size_t v4_start = 12;
constexpr std::size_t longest_host_name = 253;

std::uint16_t parse_port(std::string_view port, std::string_view whole) {
    std::uint16_t number = 0;
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), number);
    if (error == std::errc() && end == port.data() + port.size() && number != 0) return number;
    throw Error("the port in \"{}\" must be a number from 1 to 65535", printable(whole));
}

bool is_host_name(std::string_view text) {
    const auto allowed = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '.' ||
               letter == '_';
    };
    return !text.empty() && text.size() <= longest_host_name && std::ranges::all_of(text, allowed);
}

std::pair<std::string_view, std::uint16_t> split_port(std::string_view host_and_port) {
    std::string_view host = host_and_port;
    std::uint16_t port = default_port;
    const std::size_t colon = host.rfind(':');
    const bool has_port = colon != std::string_view::npos &&
                          (host.find(':') == colon || (host.starts_with('[') && host[colon - 1] == ']'));
    if (has_port) {
        port = parse_port(host.substr(colon + 1), host_and_port);
        host = host.substr(0, colon);
    }
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    return {host, port};
}

}  // namespace

std::optional<Address> Address::parse(std::string_view ip_and_port) {
    try {
        const auto [host, number] = split_port(ip_and_port);
        return parse(host, number);
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool Address::is_v4() const {
    return std::equal(ip.begin(), ip.begin() + v4_start, v4({}, 0).ip.begin());
}

bool Address::is_loopback() const {
    constexpr std::array<std::uint8_t, 16> v6_loopback{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    return is_v4() ? ip[v4_start] == 127 : ip == v6_loopback;
}

bool Address::is_local() const {
    if (is_loopback()) return true;
    if (!is_v4()) return (ip[0] & 0xFE) == 0xFC || (ip[0] == 0xFE && (ip[1] & 0xC0) == 0x80);
    const int a = ip[v4_start];
    const int b = ip[v4_start + 1];
    const bool carrier_or_vpn = a == 100 && b >> 6 == 1;
    return a == 10 || (a == 172 && b >> 4 == 1) || (a == 192 && b == 168) || (a == 169 && b == 254) ||
           carrier_or_vpn;
}

Address Address::household() const {
    Address shared{ip};
    if (!is_v4() && !is_loopback()) std::fill(shared.ip.begin() + 8, shared.ip.end(), 0);
    return shared;
}

std::string Address::text() const {
    return is_v4() ? fmt::format("{}:{}", ip_text(), port) : fmt::format("[{}]:{}", ip_text(), port);
}

std::vector<Address> resolve(std::string_view host_and_port) {
    const auto [host, port] = split_port(host_and_port);
    if (const std::optional<Address> numeric = Address::parse(host, port)) return {*numeric};
    if (!is_host_name(host)) {
        throw Error("\"{}\" is not an address; give HOST, HOST:PORT, [IPV6]:PORT or an invite code",
                    printable(host_and_port.substr(0, longest_host_name)));
    }
    return look_up(std::string(host), port);
}

}  // namespace recess::net
