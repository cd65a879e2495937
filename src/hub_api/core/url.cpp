#include "hub_api/core/url.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::hub_api {
namespace {

bool is_made_of(std::string_view text, std::string_view marks) {
    return std::ranges::all_of(text, [&](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || marks.find(letter) != marks.npos;
    });
}

bool is_port(std::string_view digits) {
    std::uint16_t port = 0;
    return std::from_chars(digits.begin(), digits.end(), port).ptr == digits.end() && port != 0;
}

}  // namespace

Url Url::parse(std::string_view typed) {
    constexpr std::size_t most_bytes = 255;
    std::string_view rest = typed;
    while (rest.starts_with(' ')) rest.remove_prefix(1);
    while (rest.ends_with(' ') || rest.ends_with('/')) rest.remove_suffix(1);

    std::string scheme;
    if (const std::size_t end = rest.find("://"); end != rest.npos) {
        scheme = lower_case(rest.substr(0, end));
        rest.remove_prefix(end + 3);
    }
    std::string authority = lower_case(rest.substr(0, rest.find('/')));
    const std::string_view folder = rest.substr(authority.size());
    const std::size_t colon = authority.ends_with(']') ? authority.npos : authority.rfind(':');
    const bool has_port = colon != authority.npos;

    std::string host = authority.substr(0, colon);
    const bool is_v6 = host.starts_with('[') && host.ends_with(']');
    if (is_v6) host = host.substr(1, host.size() - 2);

    // Certificates are for public names, so a bare number means a hub as it starts with no set-up.
    const bool is_bare = is_v6 || host == "localhost" || host.find_first_not_of("0123456789.") == host.npos;
    if (scheme.empty() && !has_port && is_bare) authority += fmt::format(":{}", default_port);
    if (scheme.empty()) scheme = has_port || is_bare ? "http" : "https";

    if (typed.size() > most_bytes || (scheme != "http" && scheme != "https") || host.empty() ||
        !is_made_of(host, is_v6 ? ":." : "-._") || !is_made_of(folder, "-._/") ||
        (has_port && !is_port(std::string_view(authority).substr(colon + 1)))) {
        throw Error("\"{}\" is not a hub's address, such as https://hub.example.org or 192.0.2.7:27260",
                    printable(typed.substr(0, most_bytes)));
    }
    return {scheme + "://" + authority, host, std::string(folder)};
}

}  // namespace recess::hub_api
