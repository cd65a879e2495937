#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recess::hub_api {

inline constexpr std::uint16_t default_port = 27260;

/// Where a hub is.
struct Url {
    std::string origin;  ///< Such as `https://hub.example.org:8443`.
    std::string host;    ///< In lower case, and with no brackets.
    std::string folder;  ///< Where a reverse proxy has it, such as `/recess`; or empty.

    /// As people type it. With no scheme it is HTTPS, unless it has a port. An IP address or `localhost`
    /// alone gets the default port. Throws an Error that says what is wrong.
    static Url parse(std::string_view typed);

    std::string text() const { return origin + folder; }
};

}  // namespace recess::hub_api
