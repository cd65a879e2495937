#include "net/port_mapping.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include <array>
#include <chrono>
#include <condition_variable>
#include <memory>
#include <utility>

#include "core/error.hpp"

namespace recess::net {
namespace {

constexpr int router_search_ms = 1500;
/// The network is asked, and not minissdpd's memory of what may be another one.
constexpr const char* no_ssdp_daemon = "";
/// A lease runs out by itself, so a crash does not leave the port open for good.
constexpr std::chrono::seconds lease{3600};
constexpr int only_permanent_leases = 725;

/// The home router, as UPnP sees it. Each function throws an Error that says what went wrong.
class Router {
public:
    Router() {
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
            upnpDiscover(router_search_ms, nullptr, no_ssdp_daemon, UPNP_LOCAL_PORT_ANY, 0, 2, nullptr),
            freeUPNPDevlist);
        const int size = static_cast<int>(own_ip_.size());
#if MINIUPNPC_API_VERSION >= 18
        constexpr int not_a_gateway = 4;
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_ip_.data(), size, nullptr, 0);
#else
        constexpr int not_a_gateway = 3;
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &data_, own_ip_.data(), size);
#endif
        if (kind > 0 && kind < not_a_gateway) return;
        FreeUPNPUrls(&urls_);
        throw Error("No router answered; UPnP may be turned off in it");
    }
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&urls_); }

    std::optional<Address> outside(std::uint16_t port) const {
        std::array<char, 64> ip{};
        UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, ip.data());
        return Address::parse(ip.data(), port);
    }

    void open(const std::string& port) const {
        const auto add = [&](const std::string& seconds) {
            return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, port.c_str(), port.c_str(),
                                       own_ip_.data(), "Recess", "UDP", nullptr, seconds.c_str());
        };
        int result = add(std::to_string(lease.count()));
        if (result == only_permanent_leases) result = add("0");
        if (result == UPNPCOMMAND_SUCCESS) return;
        const char* cause = strupnperror(result);
        throw Error("The router refused ({})", cause != nullptr ? cause : std::to_string(result));
    }

    void close(const std::string& port) const {
        UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, port.c_str(), "UDP", nullptr);
    }

private:
    UPNPUrls urls_{};
    IGDdatas data_{};
    std::array<char, 64> own_ip_{};
};

PortMapping::Status opened_status(const std::optional<Address>& outside, std::uint16_t port) {
    if (outside && !outside->is_local())
        return {false, outside, fmt::format("The router opened {}.", outside->text())};
    return {false, std::nullopt,
            fmt::format(
                "The router opened UDP port {}, but has no public address of its own. Friends can join over "
                "IPv6 or a VPN, or one of them can host.",
                port)};
}

/// Returns false as soon as a stop is asked for.
bool sleep_unless_stopped(const std::stop_token& stop, std::chrono::seconds time) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

}  // namespace

PortMapping::PortMapping(std::uint16_t port)
    : thread_([this, port](const std::stop_token& stop) { run(stop, port); }) {}

PortMapping::Status PortMapping::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void PortMapping::report(Status status) {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
}

void PortMapping::run(const std::stop_token& stop, std::uint16_t port) {
    try {
        const Router router;
        do {
            router.open(std::to_string(port));
            report(opened_status(router.outside(port), port));
        } while (sleep_unless_stopped(stop, lease / 2));
        router.close(std::to_string(port));
    } catch (const Error& error) {
        report({false, std::nullopt,
                fmt::format("{}. Forward UDP port {} to this machine in the router's settings.", error.what(),
                            port)});
    }
}

}  // namespace recess::net
