#pragma once

// Trackers that speak the real wire formats, on loopback. They share no parser or packer with the readers,
// and act only when a test calls them.

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <bit>
#include <cstdint>
#include <string>
#include <system_error>
#include <vector>
#include <zmq.hpp>

namespace recess::gaze::mock {

inline sockaddr_in loopback(std::uint16_t port) {
    return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
}

/// A bound socket. One for TCP that never listens keeps its port from other programs while a mock comes and
/// goes there.
class Port {
public:
    explicit Port(int type = SOCK_STREAM, std::uint16_t number = 0)
        : handle_(socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
        const int shared = type == SOCK_STREAM ? 1 : 0;
        setsockopt(handle_, SOL_SOCKET, SO_REUSEADDR, &shared, sizeof shared);
        sockaddr_in address = loopback(number);
        socklen_t size = sizeof address;
        auto* general = reinterpret_cast<sockaddr*>(&address);
        if (bind(handle_, general, size) != 0 || getsockname(handle_, general, &size) != 0)
            throw std::system_error(errno, std::generic_category(), "bind");
        number_ = ntohs(address.sin_port);
    }
    Port(const Port&) = delete;
    ~Port() { close(handle_); }

    int handle() const { return handle_; }
    std::uint16_t number() const { return number_; }
    std::string address() const { return fmt::format("127.0.0.1:{}", number_); }

private:
    int handle_;
    std::uint16_t number_ = 0;
};

// MessagePack, by its specification.

inline std::string big_endian(char type, std::uint64_t value, int bytes) {
    std::string packed(1, type);
    while (bytes-- > 0) packed += static_cast<char>(value >> (8 * bytes));
    return packed;
}

inline std::string text(const std::string& value) {
    return big_endian('\xD9', value.size(), 1) + value;
}

inline std::string real(double value) {
    return big_endian('\xCB', std::bit_cast<std::uint64_t>(value), 8);
}

inline std::string list(const std::vector<std::string>& items) {
    std::string packed = big_endian('\xDC', items.size(), 2);
    for (const std::string& item : items) packed += item;
    return packed;
}

inline std::string map(const std::vector<std::pair<std::string, std::string>>& members) {
    std::string packed = big_endian('\xDE', members.size(), 2);
    for (const auto& [key, value] : members) packed += text(key) + value;
    return packed;
}

/// `y_up` is from the bottom, as Pupil has it.
inline std::string pupil_gaze(double time_s, double x, double y_up, double confidence = 0.9) {
    return map({{"topic", text("gaze.3d.01._on_surface")},
                {"norm_pos", list({real(x), real(y_up)})},
                {"confidence", real(confidence)},
                {"on_surf", "\xC3"},
                {"base_data", list({text("gaze.3d.01."), real(time_s)})},
                {"timestamp", real(time_s)}});
}

inline std::string pupil_surface(const std::string& name, const std::vector<std::string>& gaze) {
    const std::string row = list({real(1), real(0), real(0)});
    return map({{"topic", text("surfaces." + name)},
                {"name", text(name)},
                {"surf_to_img_trans", list({row, row, row})},
                {"gaze_on_surfaces", list(gaze)},
                {"fixations_on_surfaces", list({})},
                {"timestamp", real(0)}});
}

class PupilCapture {
public:
    PupilCapture(const Port& remote, const Port& stream) : stream_port_(stream.number()) {
        for (zmq::socket_t* socket : {&remote_, &stream_}) socket->set(zmq::sockopt::linger, 0);
        stream_.set(zmq::sockopt::sndhwm, 0);
        remote_.bind("tcp://" + remote.address());
        stream_.bind("tcp://" + stream.address());
    }

    void serve() {
        zmq::message_t request;
        if (!remote_.recv(request, zmq::recv_flags::dontwait)) return;
        const std::string reply =
            request.to_string_view() == "SUB_PORT" ? std::to_string(stream_port_) : "Unknown command.";
        remote_.send(zmq::buffer(reply), zmq::send_flags::none);
    }

    void publish(const std::vector<std::string>& frames) {
        for (const std::string& frame : frames)
            stream_.send(zmq::buffer(frame),
                         &frame == &frames.back() ? zmq::send_flags::none : zmq::send_flags::sndmore);
    }

    void see(const std::string& surface, const std::vector<std::string>& gaze) {
        publish({"surfaces." + surface, pupil_surface(surface, gaze)});
    }

private:
    std::uint16_t stream_port_;
    zmq::context_t context_;
    zmq::socket_t remote_{context_, zmq::socket_type::rep};
    zmq::socket_t stream_{context_, zmq::socket_type::pub};
};

class GazepointControl {
public:
    explicit GazepointControl(const Port& port) : listener_(SOCK_STREAM, port.number()) {
        listen(listener_.handle(), 8);
    }
    GazepointControl(const GazepointControl&) = delete;
    ~GazepointControl() { hang_up(); }

    /// Returns whether a client has asked for gaze, its time, and then data.
    bool serve() {
        if (const int caller = accept4(listener_.handle(), nullptr, nullptr, SOCK_CLOEXEC); caller >= 0) {
            hang_up();
            client_ = caller;
            const int on = 1;
            setsockopt(client_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        }
        for (char letter = 0; recv(client_, &letter, 1, MSG_DONTWAIT) == 1;) asked_ += letter;
        const auto place = [&](const char* field) {
            return asked_.find(fmt::format("<SET ID=\"ENABLE_SEND_{}\" STATE=\"1\" />\r\n", field));
        };
        return place("DATA") != std::string::npos && place("POG_BEST") < place("DATA") &&
               place("TIME") < place("DATA");
    }

    void write(std::string_view bytes) const { send(client_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

    static std::string record(double time_s, double x, double y, int valid = 1) {
        return fmt::format(
            "<REC CNT=\"7\" TIME=\"{:.5f}\" BPOGX=\"{:.5f}\" BPOGY=\"{:.5f}\" BPOGV=\"{}\" />\r\n", time_s, x,
            y, valid);
    }

private:
    void hang_up() {
        if (client_ >= 0) close(client_);
        asked_.clear();
    }

    Port listener_;
    int client_ = -1;
    std::string asked_;
};

class Opentrack {
public:
    explicit Opentrack(std::uint16_t port) : to_(loopback(port)) {}

    void write(const std::vector<double>& numbers) const {
        sendto(socket_.handle(), numbers.data(), numbers.size() * sizeof(double), 0,
               reinterpret_cast<const sockaddr*>(&to_), sizeof to_);
    }

private:
    Port socket_{SOCK_DGRAM};
    sockaddr_in to_;
};

}  // namespace recess::gaze::mock
