#pragma once

#include <httplib.h>

#include <cstddef>
#include <cstdint>
#include <future>

#include "capture/certificate.hpp"
#include "capture/connections.hpp"

namespace recess::capture {

/// cpp-httplib's HTTPS server on threads of its own, set up for a room full of phones. It stops when it is
/// destroyed.
class Listener final : private httplib::SSLServer {
public:
    /// A connection is cut once it has sent `most_bytes`.
    Listener(const Certificate& certificate, std::size_t most_bytes);
    ~Listener() override;

    /// For handlers, before `start`.
    httplib::Server& http() { return *this; }
    /// Returns the port that it got. Throws an Error that names the address and the cause.
    std::uint16_t start(const net::Address& address, std::uint16_t port, bool or_any_port);

private:
    Connections connections_;
    std::future<void> listening_;
};

}  // namespace recess::capture
