#pragma once

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace recess::test {

/// A network namespace of the test's own, from which nothing can reach a real network. This thread stays on
/// it while it lives. Sockets, threads and programs belong to the island on which they were made.
class Island {
public:
    static constexpr const char* why_not =
        "this needs `ip` and the right to make network namespaces; try `unshare -r`";

    Island() {
        if (mainland_ < 0 || unshare(CLONE_NEWNET) != 0) return;
        own_ = current();
        usable_ = ip("link set lo up");
    }
    Island(const Island&) = delete;
    ~Island() {
        if (own_ >= 0) setns(mainland_, CLONE_NEWNET);
        close(own_);
        close(mainland_);
    }

    explicit operator bool() const { return usable_; }

    void visit() const {
        if (setns(own_, CLONE_NEWNET) != 0) std::abort();
    }

    /// Lays a cable between two islands and gives each end an address, such as "10.0.0.1/24". The thread ends
    /// up on this one.
    bool link(const std::string& address, const Island& other, const std::string& others_address) const {
        const auto plug_in = [](const std::string& end) {
            return ip("address add " + end + " dev cable") && ip("link set cable up") &&
                   ip("route add default dev cable");
        };
        visit();
        if (!ip(fmt::format("link add name cable type veth peer name cable netns /proc/{}/fd/{}", getpid(),
                            other.own_))) {
            return false;
        }
        other.visit();
        const bool far_end = plug_in(others_address);
        visit();
        return far_end && plug_in(address);
    }

private:
    static int current() { return open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC); }
    static bool ip(const std::string& arguments) {
        return std::system(("PATH=$PATH:/usr/sbin:/sbin ip " + arguments).c_str()) == 0;
    }

    int mainland_ = current();
    int own_ = -1;
    bool usable_ = false;
};

}  // namespace recess::test
