// Gazepoint's Open Gaze API: one XML element a line, over plain TCP, for which ZeroMQ has its stream socket.

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <limits>
#include <pugixml.hpp>
#include <utility>
#include <zmq_addon.hpp>

#include "gaze/sources/readers.hpp"
#include "gaze/sources/zmq_socket.hpp"

namespace recess::gaze {
namespace {

std::string open_gaze_greeting() {
    std::string lines;
    for (const char* field : {"POG_BEST", "TIME", "COUNTER", "DATA"})
        lines += fmt::format("<SET ID=\"ENABLE_SEND_{}\" STATE=\"1\" />\r\n", field);
    return lines;
}

/// Not a number if it is missing or malformed.
double number_in(const pugi::xml_attribute& attribute) {
    const std::string_view text = attribute.value();
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size()
               ? number
               : std::numeric_limits<double>::quiet_NaN();
}

void read_record(std::string_view line, std::vector<Sample>& samples) {
    pugi::xml_document document;
    if (!document.load_buffer(line.data(), line.size())) return;
    for (const pugi::xml_node& record : document.children("REC")) {
        const pugi::xml_attribute time = record.attribute("TIME");
        samples.push_back({time ? number_in(time) : seconds_now(),
                           Vec2(number_in(record.attribute("BPOGX")), number_in(record.attribute("BPOGY"))),
                           number_in(record.attribute("BPOGV")) == 1 ? 1.0F : 0.0F});
    }
}

/// Leaves the start of a line whose end has yet to come.
std::vector<Sample> take_records(std::string& text) {
    constexpr std::size_t longest_line = 1 << 16;
    std::vector<Sample> samples;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1)
        read_record(std::string_view(text).substr(start, end - start), samples);
    text.erase(0, text.size() - start > longest_line ? text.size() : start);
    return samples;
}

}  // namespace

void read_open_gaze(const Origin& origin, Feed& feed) {
    // A server sends records even when it sees no eyes, so one that is silent for this long has gone.
    constexpr double patience_s = 2;
    zmq::context_t context;
    zmq::socket_t socket = connect_socket(context, zmq::socket_type::stream, feed.find(origin));
    socket.set(zmq::sockopt::rcvtimeo, static_cast<int>(Feed::longest_wait.count()));

    bool connected = false;
    std::string text;
    for (double heard_s = seconds_now(); feed.open() && seconds_now() - heard_s < patience_s;) {
        std::array<zmq::message_t, 2> frames;
        if (!zmq::recv_multipart_n(socket, frames.begin(), frames.size())) continue;
        auto& [peer, bytes] = frames;
        heard_s = seconds_now();
        // An empty message marks each end of a connection.
        if (!bytes.empty()) {
            text += bytes.to_string_view();
            feed.add(take_records(text));
        } else if (!std::exchange(connected, true)) {
            socket.send(peer, zmq::send_flags::sndmore | zmq::send_flags::dontwait);
            socket.send(zmq::buffer(open_gaze_greeting()), zmq::send_flags::dontwait);
            feed.set_link(Link::open);
        } else {
            break;
        }
    }
    feed.set_link(Link::no_server);
}

}  // namespace recess::gaze
