#include "gaze/origin.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::gaze {
namespace {

struct Scheme {
    Kind kind;
    std::string_view prefix;
    std::uint16_t port;
};

constexpr std::array schemes{Scheme{Kind::pupil, "pupil://", 50020},
                             Scheme{Kind::open_gaze, "opengaze://", 4242},
                             Scheme{Kind::opentrack, "opentrack://", 4242}};

const Scheme* scheme_of(Kind kind) {
    const auto* found = std::ranges::find(schemes, kind, &Scheme::kind);
    return found != schemes.end() ? found : nullptr;
}

std::uint16_t port_in(std::string_view digits, std::string_view address) {
    std::uint16_t port = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (error == std::errc() && end == digits.data() + digits.size() && port != 0) return port;
    throw Error("the port in '{}' must be a number from 1 to 65535", printable(address));
}

bool could_be_host(std::string_view host) {
    return std::ranges::all_of(host, [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view(".-_:").find(letter) != std::string_view::npos;
    });
}

}  // namespace

Origin Origin::usual(Kind kind) {
    const Scheme* scheme = scheme_of(kind);
    return scheme != nullptr ? Origin{kind, "127.0.0.1", scheme->port} : Origin{kind};
}

Origin Origin::parse(std::string_view text) {
    if (text == "mouse") return {Kind::mouse};
    if (text == "pointer") return {Kind::pointer};
    for (const Scheme& scheme : schemes) {
        if (text.starts_with(scheme.prefix)) return usual(scheme.kind).at(text.substr(scheme.prefix.size()));
        if (scheme.prefix == fmt::format("{}://", text)) return usual(scheme.kind);
    }
    if (!text.empty() && text.find("://") == std::string_view::npos) return usual(Kind::recording).at(text);
    throw Error(
        "'{}' is not a source of gaze; give mouse, pointer, pupil://HOST[:PORT], opengaze://HOST[:PORT], "
        "opentrack://[HOST][:PORT] or a CSV file",
        printable(text));
}

std::string Origin::text() const {
    if (kind == Kind::mouse) return "mouse";
    if (kind == Kind::pointer) return "pointer";
    return kind == Kind::recording ? path : std::string(scheme_of(kind)->prefix) + address();
}

std::string Origin::address() const {
    if (scheme_of(kind) == nullptr) return path;
    const bool ipv6 = host.find(':') != std::string::npos;
    return fmt::format("{}:{}{}{}", ipv6 ? '[' + host + ']' : host, port, path.empty() ? "" : "/", path);
}

Origin Origin::at(std::string_view address) const {
    Origin moved = usual(kind);
    if (kind == Kind::recording) moved.path = address;
    if (scheme_of(kind) == nullptr) return moved;

    std::string_view name = address.substr(0, address.find('/'));
    if (kind == Kind::pupil && name.size() < address.size()) moved.path = address.substr(name.size() + 1);
    const std::size_t colon = name.rfind(':');
    if (colon != std::string_view::npos && (name.find(':') == colon || name[colon - 1] == ']')) {
        moved.port = port_in(name.substr(colon + 1), address);
        name = name.substr(0, colon);
    }
    if (name.starts_with('[') && name.ends_with(']')) name = name.substr(1, name.size() - 2);
    if (!could_be_host(name))
        throw Error("'{}' is not an address; give HOST, HOST:PORT or [IPV6]:PORT", printable(address));
    if (!name.empty()) moved.host = name;
    return moved;
}

}  // namespace recess::gaze
