#include "hub/http/listener.hpp"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "core/error.hpp"

namespace recess::hub {
namespace {

constexpr std::size_t v4_offset = 12;

union SystemAddress {
    sockaddr any;
    sockaddr_in v4;
    sockaddr_in6 v6;
};

SystemAddress system_address(const net::Address& address) {
    SystemAddress system{.v6 = {}};
    if (address.is_v4()) {
        system.v4 = {.sin_family = AF_INET, .sin_port = htons(address.port)};
        std::memcpy(&system.v4.sin_addr, address.ip.data() + v4_offset, sizeof(in_addr));
    } else {
        system.v6 = {
            .sin6_family = AF_INET6, .sin6_port = htons(address.port), .sin6_scope_id = address.scope};
        std::memcpy(&system.v6.sin6_addr, address.ip.data(), sizeof(in6_addr));
    }
    return system;
}

int open_socket(const net::Address& address) {
    return socket(address.is_v4() ? AF_INET : AF_INET6, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
}

}  // namespace

Listener::Listener(const net::Address& address) : address_(address), socket_(open_socket(address)) {
    if (socket_ < 0 && address.is_any()) {  // This machine has no IPv6.
        address_ = net::Address::v4({}, address.port);
        socket_ = open_socket(address_);
    }
    const int yes = 1;
    const int no = 0;
    setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (!address_.is_v4()) setsockopt(socket_, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);

    SystemAddress system = system_address(address_);
    socklen_t size = sizeof system;
    if (bind(socket_, &system.any, size) != 0 || listen(socket_, SOMAXCONN) != 0 ||
        getsockname(socket_, &system.any, &size) != 0) {
        const int cause = errno;
        close(socket_);
        throw Error("cannot listen on {}: {}; choose another with --listen", address.text(),
                    std::strerror(cause));
    }
    address_.port = address_of(system.any).port;
}

Listener::~Listener() {
    if (socket_ >= 0) close(socket_);
}

int Listener::release() {
    return std::exchange(socket_, -1);
}

net::Address address_of(const sockaddr& system) {
    SystemAddress copy{.v6 = {}};
    const bool is_v4 = system.sa_family == AF_INET;
    std::memcpy(&copy, &system, is_v4 ? sizeof copy.v4 : sizeof copy.v6);
    net::Address address = net::Address::v4({}, ntohs(is_v4 ? copy.v4.sin_port : copy.v6.sin6_port));
    if (is_v4)
        std::memcpy(address.ip.data() + v4_offset, &copy.v4.sin_addr, sizeof(in_addr));
    else
        std::memcpy(address.ip.data(), &copy.v6.sin6_addr, sizeof(in6_addr));
    return address;
}

}  // namespace recess::hub
