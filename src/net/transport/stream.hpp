#pragma once

// Messages that arrive whole, once and in order, as chunks that ride in datagrams until they are
// acknowledged.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <vector>

#include "net/wire/datagram.hpp"

namespace recess::net {

inline constexpr std::size_t stream_window = 32;  ///< Chunks in flight: the bits of `ChunkAck::beyond`.

class StreamSender {
public:
    void send(Bytes message);
    void acknowledge(const ChunkAck& ack);

    /// The chunks that are new or were last sent `resend_s` ago, up to about `max_chunk_bytes` in all. They
    /// count as sent, and last until the next change.
    std::vector<Chunk> take_due(double now_s, double resend_s);
    bool has_due(double now_s, double resend_s) const;
    /// Chunks that are not yet acknowledged.
    std::size_t backlog() const { return pending_.size(); }

private:
    struct Pending {
        Buffer bytes;
        bool last = false;
        bool acknowledged = false;
        double sent_s = -std::numeric_limits<double>::infinity();

        bool is_due(double now_s, double resend_s) const {
            return !acknowledged && now_s >= sent_s + resend_s;
        }
    };

    std::size_t in_window() const { return std::min(pending_.size(), stream_window); }

    std::deque<Pending> pending_;
    std::uint16_t first_ = 0;  ///< The number of the front one.
};

class StreamReceiver {
public:
    explicit StreamReceiver(std::size_t max_message_bytes) : max_message_bytes_(max_message_bytes) {}

    /// Adds the messages that `chunk` completes. Returns false if one is too long.
    bool receive(const Chunk& chunk, std::vector<Buffer>& messages);
    ChunkAck ack() const;

private:
    struct Held {
        Buffer bytes;
        bool last = false;
    };

    std::size_t max_message_bytes_;
    std::array<std::optional<Held>, stream_window> held_;
    std::uint16_t next_ = 0;
    Buffer message_;
};

}  // namespace recess::net
