#pragma once

#include "net/address.hpp"

struct sockaddr;

namespace recess::hub {

/// A TCP port. It is taken before all else, so that the UDP side can take the same number.
class Listener {
public:
    /// Port 0 is any that is free. Throws an Error that names the address and the cause.
    explicit Listener(const net::Address& address);
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    const net::Address& address() const { return address_; }
    /// The caller closes it.
    int release();

private:
    net::Address address_;
    int socket_;
};

net::Address address_of(const sockaddr& system);

}  // namespace recess::hub
