// opentrack's "UDP over network" output: the pose of a head, which points at the window as a nose would.

#include <array>
#include <cstring>

#include "gaze/sources/readers.hpp"
#include "net/transport/socket.hpp"

namespace recess::gaze {
namespace {

/// In the sender's byte order, which is every PC's.
struct HeadPose {
    std::array<double, 3> position_cm{};
    double yaw_degrees = 0;    ///< To the right.
    double pitch_degrees = 0;  ///< Upward.
    double roll_degrees = 0;

    bool operator==(const HeadPose&) const = default;
};
static_assert(sizeof(HeadPose) == 48);

Sample pointed_at(const HeadPose& pose) {
    constexpr double degrees_across = 40;
    constexpr double degrees_down = degrees_across * 9 / 16;
    const bool stopped = pose == HeadPose{};
    return {seconds_now(),
            Vec2(0.5 + pose.yaw_degrees / degrees_across, 0.5 - pose.pitch_degrees / degrees_down),
            stopped ? 0.0F : 1.0F};
}

}  // namespace

void read_opentrack(const Origin& origin, Feed& feed) {
    constexpr double patience_s = 1;
    net::Socket socket(feed.find(origin));
    feed.set_link(Link::no_server);
    for (double heard_s = seconds_now(); feed.open();) {
        net::Socket::wait({&socket}, std::chrono::duration<double>(Feed::longest_wait).count());
        const std::optional<net::Packet> packet = socket.receive();
        if (packet && packet->bytes.size() == sizeof(HeadPose)) {
            HeadPose pose;
            std::memcpy(&pose, packet->bytes.data(), sizeof pose);
            heard_s = seconds_now();
            feed.set_link(Link::open);
            feed.add(std::array{pointed_at(pose)});
        } else if (seconds_now() - heard_s > patience_s) {
            feed.set_link(Link::no_server);
        }
    }
}

}  // namespace recess::gaze
