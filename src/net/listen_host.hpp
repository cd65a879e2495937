#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "net/host.hpp"
#include "net/invite.hpp"

namespace recess::net {

/// A host on a thread of its own, so that guests play on whatever the window is doing. Its own player joins
/// through a Client like anybody else: with the same identity, they are marked as the host and need no
/// password.
class ListenHost {
public:
    /// Throws as Host does. `observer` is called on the host's thread.
    ListenHost(const Identity& identity, HostOptions options, HostObserver observer = {});

    /// For the own player's Client.
    const Destination& own_destination() const { return own_destination_; }

    /// Calls `use(Host&)` between two updates: `host.with([](Host& it) { it.start(); })`.
    template <class Use>
    auto with(Use use) {
        const std::scoped_lock lock(mutex_);
        return use(host_);
    }

    /// What stopped the host's thread, if anything has.
    std::optional<std::string> failure() const;

private:
    void run(const std::stop_token& stop);

    Host host_;
    Destination own_destination_;
    mutable std::mutex mutex_;
    std::optional<std::string> failure_;
    std::jthread thread_;  ///< Last, so that it ends first.
};

}  // namespace recess::net
