// Pupil Capture answers requests at a known port, and publishes at one that it picks at each launch. Nothing
// tells a subscriber that its port is dead, so whenever the stream is silent the reader asks for it again.

#include <charconv>
#include <iterator>
#include <limits>
#include <utility>
#include <zmq_addon.hpp>

#include "gaze/sources/pupil_message.hpp"
#include "gaze/sources/readers.hpp"
#include "gaze/sources/zmq_socket.hpp"

namespace recess::gaze {
namespace {

class PupilReader {
public:
    PupilReader(const Origin& origin, Feed& feed)
        : feed_(feed), server_(feed.find(origin)), wanted_(origin.path) {}

    void step() {
        if (seconds_now() - heard_s_ > silence_s) ask_for_port();
        std::vector<zmq::pollitem_t> sockets;
        for (zmq::socket_t* socket : {&request_, &stream_}) {
            if (*socket) sockets.push_back({socket->handle(), 0, ZMQ_POLLIN, 0});
        }
        zmq::poll(sockets, Feed::longest_wait);
        if (request_) read_port();
        if (stream_) read_stream();
    }

private:
    static constexpr double silence_s = 0.5;
    static constexpr double patience_s = 1;
    static constexpr double never = -std::numeric_limits<double>::infinity();

    void ask_for_port() {
        if (seconds_now() - asked_s_ < (request_ ? patience_s : silence_s)) return;
        if (request_) {
            feed_.set_link(Link::no_server);
            port_ = 0;
        }
        // A request socket that has had no reply takes no other request, so each has its own.
        request_ = connect_socket(context_, zmq::socket_type::req, server_);
        request_.send(zmq::str_buffer("SUB_PORT"), zmq::send_flags::dontwait);
        asked_s_ = seconds_now();
    }

    void read_port() {
        zmq::message_t reply;
        if (!request_.recv(reply, zmq::recv_flags::dontwait)) return;
        const std::string_view digits = reply.to_string_view();
        net::Address publisher{server_.ip, 0, server_.scope};
        std::from_chars(digits.data(), digits.data() + digits.size(), publisher.port);
        if (publisher.port == 0) return;

        request_.close();
        if (seconds_now() - heard_s_ > silence_s) feed_.set_link(Link::no_surface);
        if (std::exchange(port_, publisher.port) == publisher.port) return;
        stream_ = connect_socket(context_, zmq::socket_type::sub, publisher);
        stream_.set(zmq::sockopt::subscribe, "surfaces");  // Up to Pupil 1.7 the name is not in the topic.
    }

    void read_stream() {
        std::vector<zmq::message_t> frames;
        if (!zmq::recv_multipart(stream_, std::back_inserter(frames), zmq::recv_flags::dontwait) ||
            frames.size() < 2)
            return;
        const std::optional<SurfaceMessage> message = read_surface_message(frames[1].to_string_view());
        if (!message || !is_ours(message->name)) return;
        followed_ = message->name;
        heard_s_ = seconds_now();
        feed_.set_link(Link::open);
        feed_.add(message->samples);
    }

    /// With none named, it is the one called Recess, or else the first, for as long as that is in sight.
    bool is_ours(const std::string& name) const {
        if (!wanted_.empty()) return name == wanted_;
        return name == followed_ || name == "Recess" || name == "recess" ||
               seconds_now() - heard_s_ > patience_s;
    }

    Feed& feed_;
    net::Address server_;
    std::string wanted_;
    std::string followed_;
    zmq::context_t context_;
    zmq::socket_t request_;  ///< Open while a reply is awaited.
    zmq::socket_t stream_;
    std::uint16_t port_ = 0;  ///< Of `stream_`, unless it is in doubt.
    double asked_s_ = never;
    double heard_s_ = never;
};

}  // namespace

void read_pupil(const Origin& origin, Feed& feed) {
    PupilReader reader(origin, feed);
    while (feed.open()) reader.step();
}

}  // namespace recess::gaze
