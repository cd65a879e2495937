#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "net/address.hpp"

namespace recess::net {

/// Asks the router, by UPnP, to forward a UDP port to this machine for as long as this object lives. It works
/// on a thread of its own. Make one only when the host has chosen to.
class PortMapping {
public:
    struct Status {
        bool asking = true;
        std::optional<Address> outside;  ///< Where the internet reaches the port. Put it first in an invite.
        std::string message;             ///< For the host: what happened, and what to do if it failed.
    };

    /// Destroying it closes the port again, and may wait a few seconds for the router.
    explicit PortMapping(std::uint16_t port);

    Status status() const;

private:
    void run(const std::stop_token& stop, std::uint16_t port);
    void report(Status status);

    mutable std::mutex mutex_;
    Status status_{.message = "Asking the router to open the port."};
    std::jthread thread_;  ///< Last, so that it ends first.
};

}  // namespace recess::net
