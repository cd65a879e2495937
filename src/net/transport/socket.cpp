// All of the network's dealings with the operating system.

#include "net/transport/socket.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>
#include <bit>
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

/// One datagram for `sendmsg` or `recvmsg`. Asio has no way to learn or choose the address of this end.
class Envelope {
public:
    Envelope(Udp::endpoint& remote, std::size_t remote_bytes, const std::uint8_t* bytes, std::size_t size)
        : payload_{const_cast<std::uint8_t*>(bytes), size},  // `sendmsg` only reads them.
          header_{.msg_name = remote.data(),
                  .msg_namelen = static_cast<socklen_t>(remote_bytes),
                  .msg_iov = &payload_,
                  .msg_iovlen = 1} {}
    Envelope(const Envelope&) = delete;

    void send(int socket, bool v4_socket, const std::optional<Address>& from) {
        if (from && v4_socket) {
            const in_addr own{htonl(as_native(*from).to_v4().to_uint())};
            attach(IPPROTO_IP, IP_PKTINFO, in_pktinfo{.ipi_spec_dst = own});
        } else if (from) {
            attach(IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{.ipi6_addr = std::bit_cast<in6_addr>(from->ip)});
        }
        sendmsg(socket, &header_, 0);
    }

    /// Returns its size, which is negative if there was none.
    ssize_t receive(int socket) {
        header_.msg_control = control_.data();
        header_.msg_controllen = control_.size();
        return recvmsg(socket, &header_, 0);
    }

    std::optional<Address> received_at(std::uint16_t port) {
        if (const auto info = attached<in6_pktinfo>(IPPROTO_IPV6, IPV6_PKTINFO))
            return Address{std::bit_cast<decltype(Address::ip)>(info->ipi6_addr), port};
        if (const auto info = attached<in_pktinfo>(IPPROTO_IP, IP_PKTINFO))
            return from_native(asio::ip::address_v4(ntohl(info->ipi_spec_dst.s_addr)), port);
        return std::nullopt;
    }

private:
    void attach(int level, int type, const auto& info) {
        header_.msg_control = control_.data();
        header_.msg_controllen = CMSG_SPACE(sizeof info);
        const cmsghdr head{.cmsg_len = CMSG_LEN(sizeof info), .cmsg_level = level, .cmsg_type = type};
        std::memcpy(control_.data(), &head, sizeof head);
        std::memcpy(&control_[CMSG_LEN(0)], &info, sizeof info);
    }

    template <class Info>
    std::optional<Info> attached(int level, int type) {
        const cmsghdr* head = CMSG_FIRSTHDR(&header_);
        if (head == nullptr || head->cmsg_level != level || head->cmsg_type != type) return std::nullopt;
        Info info{};
        std::memcpy(&info, &control_[CMSG_LEN(0)], sizeof info);
        return info;
    }

    iovec payload_;
    msghdr header_;
    alignas(cmsghdr) std::array<std::byte, CMSG_SPACE(sizeof(in6_pktinfo))> control_{};
};

void report_own_addresses(Udp::socket& socket, bool v4_socket) {
    const int on = 1;
    setsockopt(socket.native_handle(), v4_socket ? IPPROTO_IP : IPPROTO_IPV6,
               v4_socket ? IP_PKTINFO : IPV6_RECVPKTINFO, &on, sizeof on);
}

}  // namespace

struct Socket::Native {
    Udp::socket socket{context()};
    std::array<std::uint8_t, relay_header_bytes + max_packet_bytes + 1> buffer{};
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
    if (address_.is_any() && use == Use::plain) report_own_addresses(socket, address_.is_v4());
    socket.bind({as_native(address_), bind.port}, error);
    if (error) refuse_address(bind, error);
    socket.non_blocking(true);
    address_.port = socket.local_endpoint().port();
}

Socket::~Socket() = default;

void Socket::send(const Address& to, Bytes bytes, const std::optional<Address>& from) {
    if (tunnel_ && from == tunnel_->end)
        return send(tunnel_->end, write_relayed({tunnel_->token, to, bytes}));
    if (address_.is_loopback() && !to.is_loopback()) return;
    Udp::endpoint remote(address_.is_v4() ? as_native(to) : as_v6(to), to.port);
    Envelope(remote, remote.size(), bytes.data(), bytes.size())
        .send(native_->socket.native_handle(), address_.is_v4(), from);
}

std::optional<Packet> Socket::receive() {
    Udp::endpoint remote;
    Envelope envelope(remote, remote.capacity(), native_->buffer.data(), native_->buffer.size());
    const ssize_t received = envelope.receive(native_->socket.native_handle());
    if (received < 0) return std::nullopt;
    Packet packet{from_native(remote.address(), remote.port()),
                  Bytes(native_->buffer).first(static_cast<std::size_t>(received)),
                  envelope.received_at(address_.port)};
    const std::optional<Relayed> relayed = read_relayed(packet.bytes);
    if ((relayed ? relayed->packet : packet.bytes).size() > max_packet_bytes) {
        packet.bytes = {};
    } else if (relayed && tunnel_ && packet.from == tunnel_->end && relayed->token == tunnel_->token) {
        packet = {relayed->guest, relayed->packet, tunnel_->end};
    }
    return packet;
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
