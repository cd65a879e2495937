#include "net/transport/stream.hpp"

#include <utility>

namespace recess::net {

void StreamSender::send(Bytes message) {
    do {
        const Bytes piece = message.first(std::min(message.size(), max_chunk_bytes));
        message = message.subspan(piece.size());
        pending_.push_back({.bytes = {piece.begin(), piece.end()}, .last = message.empty()});
    } while (!message.empty());
}

void StreamSender::acknowledge(const ChunkAck& ack) {
    const auto arrived = static_cast<std::uint16_t>(ack.next - first_);
    if (arrived > in_window()) return;  // An old acknowledgement, overtaken on the way.
    pending_.erase(pending_.begin(), pending_.begin() + arrived);
    first_ = ack.next;
    for (std::size_t i = 0; i < in_window(); ++i) {
        if ((ack.beyond >> i & 1) != 0) pending_[i].acknowledged = true;
    }
}

std::vector<Chunk> StreamSender::take_due(double now_s, double resend_s) {
    constexpr std::size_t most_chunks = 8;
    std::vector<Chunk> chunks;
    std::size_t bytes = 0;
    for (std::size_t i = 0; i < in_window() && chunks.size() < most_chunks; ++i) {
        Pending& chunk = pending_[i];
        if (!chunk.is_due(now_s, resend_s)) continue;
        bytes += chunk.bytes.size();
        if (bytes > max_chunk_bytes) break;
        chunk.sent_s = now_s;
        chunks.push_back({static_cast<std::uint16_t>(first_ + i), chunk.last, chunk.bytes});
    }
    return chunks;
}

bool StreamSender::has_due(double now_s, double resend_s) const {
    return std::any_of(pending_.begin(), pending_.begin() + static_cast<std::ptrdiff_t>(in_window()),
                       [&](const Pending& chunk) { return chunk.is_due(now_s, resend_s); });
}

bool StreamReceiver::receive(const Chunk& chunk, std::vector<Buffer>& messages) {
    if (static_cast<std::uint16_t>(chunk.number - next_) >= stream_window) return true;
    held_[chunk.number % stream_window] = Held{{chunk.bytes.begin(), chunk.bytes.end()}, chunk.last};
    while (const std::optional<Held> held = std::exchange(held_[next_ % stream_window], std::nullopt)) {
        ++next_;
        if (message_.size() + held->bytes.size() > max_message_bytes_) return false;
        message_.insert(message_.end(), held->bytes.begin(), held->bytes.end());
        if (held->last) messages.push_back(std::exchange(message_, {}));
    }
    return true;
}

ChunkAck StreamReceiver::ack() const {
    ChunkAck ack{.next = next_};
    for (std::size_t i = 0; i < stream_window; ++i) {
        if (held_[(next_ + i) % stream_window]) ack.beyond |= 1U << i;
    }
    return ack;
}

}  // namespace recess::net
