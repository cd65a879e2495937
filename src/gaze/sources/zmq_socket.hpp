#pragma once

#include <zmq.hpp>

#include "net/address.hpp"

namespace recess::gaze {

/// Connects in the background, again whenever it has to, and closes without waiting for anything.
inline zmq::socket_t connect_socket(zmq::context_t& context, zmq::socket_type type, const net::Address& to) {
    constexpr std::int64_t longest_message = 4 << 20;
    zmq::socket_t socket(context, type);
    socket.set(zmq::sockopt::linger, 0);
    socket.set(zmq::sockopt::maxmsgsize, longest_message);
    socket.set(zmq::sockopt::ipv6, !to.is_v4());
    socket.connect("tcp://" + to.text());
    return socket;
}

}  // namespace recess::gaze
