// All of the network's dealings with the operating system.

#include "net/transport/socket.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <cmath>
#include <cstring>

#include "core/error.hpp"
#include "core/text.hpp"
#include "net/wire/datagram.hpp"

namespace recess::net {
namespace {

using Udp = asio::ip::udp;

/// Enough for a flood to pass between two updates without pushing players' datagrams out.
constexpr int wanted_buffer_bytes = 4 << 20;

/// Sockets need one, though nothing here is asynchronous.
asio::io_context& context() {
    static asio::io_context shared;
    return shared;
}

asio::ip::address_v6 as_v6(const Address& address) {
    return asio::ip::address_v6(address.ip, address.scope);
}

asio::ip::address as_native(const Address& address) {
    if (address.is_v4()) return asio::ip::make_address_v4(asio::ip::v4_mapped, as_v6(address));
    return as_v6(address);
}

Address from_native(const asio::ip::address& ip, std::uint16_t port) {
    if (ip.is_v4()) return Address::v4(ip.to_v4().to_bytes(), port);
    return {ip.to_v6().to_bytes(), port, static_cast<std::uint32_t>(ip.to_v6().scope_id())};
}

Address from_system(const sockaddr& system, std::uint16_t port) {
    Udp::endpoint endpoint;
    std::memcpy(endpoint.data(), &system,
                system.sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return from_native(endpoint.address(), port);
}

void for_each_interface(const auto& visit) {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return;
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0) continue;
        if (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6) visit(*entry);
    }
}

[[noreturn]] void refuse_address(const Address& bind, const asio::error_code& error) {
    if (error == asio::error::address_in_use) {
        throw Error("UDP port {} is already in use; close what is using it, or choose another port",
                    bind.port);
    }
    throw Error("cannot listen on {}: {}; choose an address of this machine, and a port above 1023",
                bind.text(), error.message());
}

}  // namespace

struct Socket::Native {
    Udp::socket socket{context()};
    std::array<std::uint8_t, max_packet_bytes + 1> buffer{};
};

Socket::Socket(const Address& bind, Use use) : native_(std::make_unique<Native>()), address_(bind) {
    Udp::socket& socket = native_->socket;
    asio::error_code error;
    socket.open(bind.is_v4() ? Udp::v4() : Udp::v6(), error);
    if (error && bind == Address::any(bind.port)) {
        address_ = Address::v4({}, bind.port);
        socket.open(Udp::v4(), error);
    }
    if (error) refuse_address(bind, error);

    asio::error_code ignored;
    if (!address_.is_v4()) socket.set_option(asio::ip::v6_only(false), ignored);
    socket.set_option(Udp::socket::receive_buffer_size(wanted_buffer_bytes), ignored);
    socket.set_option(Udp::socket::broadcast(use == Use::broadcasting), ignored);
    socket.set_option(Udp::socket::reuse_address(use == Use::shared_port), ignored);
    socket.bind({as_native(address_), bind.port}, error);
    if (error) refuse_address(bind, error);
    socket.non_blocking(true);
    address_.port = socket.local_endpoint().port();
}

Socket::~Socket() = default;

void Socket::send(const Address& to, Bytes bytes) {
    if (address_.is_loopback() && !to.is_loopback()) return;
    const Udp::endpoint endpoint(address_.is_v4() ? as_native(to) : as_v6(to), to.port);
    asio::error_code lost;
    native_->socket.send_to(asio::buffer(bytes.data(), bytes.size()), endpoint, 0, lost);
}

std::optional<Packet> Socket::receive() {
    Udp::endpoint from;
    asio::error_code error;
    const std::size_t size = native_->socket.receive_from(asio::buffer(native_->buffer), from, 0, error);
    if (error) return std::nullopt;
    return Packet{from_native(from.address(), from.port()),
                  Bytes(native_->buffer).first(size <= max_packet_bytes ? size : 0)};
}

void Socket::wait(std::initializer_list<const Socket*> sockets, double seconds) {
    std::vector<pollfd> watched;
    for (const Socket* socket : sockets) {
        if (socket != nullptr) watched.push_back({socket->native_->socket.native_handle(), POLLIN, 0});
    }
    poll(watched.data(), watched.size(), static_cast<int>(std::ceil(std::max(seconds, 0.0) * 1000)));
}

std::optional<Address> Address::parse(std::string_view ip, std::uint16_t port) {
    asio::error_code error;
    const asio::ip::address parsed = asio::ip::make_address(std::string(ip), error);
    return error ? std::nullopt : std::optional(from_native(parsed, port));
}

std::string Address::ip_text() const {
    return as_native(*this).to_string();
}

std::vector<Address> own_addresses(std::uint16_t port) {
    std::vector<Address> addresses;
    for_each_interface([&](const ifaddrs& entry) {
        const Address address = from_system(*entry.ifa_addr, port);
        if (!address.is_loopback() && address.scope == 0) addresses.push_back(address);
    });
    std::ranges::stable_partition(addresses, &Address::is_v4);
    return addresses;
}

std::vector<Address> broadcast_addresses(std::uint16_t port) {
    std::vector<Address> addresses;
    for_each_interface([&](const ifaddrs& entry) {
        if (entry.ifa_addr->sa_family != AF_INET || (entry.ifa_flags & IFF_BROADCAST) == 0) return;
        Address address = from_system(*entry.ifa_addr, port);
        const Address mask = from_system(*entry.ifa_netmask, port);
        for (std::size_t i = 12; i < address.ip.size(); ++i)
            address.ip[i] |= static_cast<std::uint8_t>(~mask.ip[i]);
        addresses.push_back(address);
    });
    addresses.push_back(Address::v4({127, 255, 255, 255}, port));
    return addresses;
}

std::vector<Address> look_up(const std::string& name, std::uint16_t port) {
    asio::error_code error;
    std::vector<Address> addresses;
    for (const auto& entry :
         Udp::resolver(context()).resolve(name, "0", Udp::resolver::numeric_service, error)) {
        addresses.push_back(from_native(entry.endpoint().address(), port));
    }
    if (addresses.empty()) {
        throw Error("cannot find a host called \"{}\"; check its spelling and your connection",
                    printable(name));
    }
    return addresses;
}

}  // namespace recess::net
