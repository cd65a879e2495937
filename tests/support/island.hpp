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
        usable_ = run("ip link set lo up");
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

    /// Runs a shell command there. The thread ends up on this island.
    bool run(const std::string& command) const {
        visit();
        return std::system(("PATH=$PATH:/usr/sbin:/sbin; " + command).c_str()) == 0;
    }

    /// Lays a cable between two islands and gives each end a name and an address, such as "10.0.0.1/24". The
    /// thread ends up on this one.
    bool lay_cable(const std::string& name, const std::string& address, const Island& other,
                   const std::string& others_name, const std::string& others_address) const {
        const auto plug_in = [](const std::string& end, const std::string& its_address) {
            return fmt::format("ip address add {1} dev {0} && ip link set {0} up", end, its_address);
        };
        return run(fmt::format("ip link add name {} type veth peer name {} netns /proc/{}/fd/{}", name,
                               others_name, getpid(), other.own_)) &&
               other.run(plug_in(others_name, others_address)) && run(plug_in(name, address));
    }

    /// The same, for two islands that have no other cable.
    bool link(const std::string& address, const Island& other, const std::string& others_address) const {
        const std::string route = "ip route add default dev cable";
        return lay_cable("cable", address, other, "cable", others_address) && other.run(route) && run(route);
    }

private:
    static int current() { return open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC); }

    int mainland_ = current();
    int own_ = -1;
    bool usable_ = false;
};

}  // namespace recess::test
