#include "net/transport/connection.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

namespace recess::net {
namespace {

constexpr double keep_alive_s = 0.1;
constexpr double first_guess_rtt_s = 0.2;
constexpr double rtt_gain = 0.1;
constexpr int ack_copies = 3;
constexpr int farewell_copies = 5;
constexpr std::size_t most_waiting_voices = 32;

std::int64_t bytes_on_wire(std::size_t payload, const Address& address) {
    return static_cast<std::int64_t>(payload) + 8 + (address.is_v4() ? 20 : 40);
}

}  // namespace

Connection::Connection(const Session& session, const Address& remote, std::size_t max_message_bytes,
                       double now_s)
    : session_(session),
      remote_(remote),
      traffic_{.rtt_s = first_guess_rtt_s},
      newest_s_(now_s),
      heard_s_(now_s),
      receiver_(max_message_bytes) {
    sent_s_.fill(-std::numeric_limits<double>::infinity());
}

std::optional<Opened> Connection::open(Bytes packet, double now_s) {
    const std::optional<SealedHeader> header = sealed_header(packet);
    if (!header || is_replay(header->sequence) || !unseal(session_.keys.receive, packet, received_))
        return std::nullopt;
    std::optional<Datagram> datagram = read_datagram(received_);
    if (!datagram) return std::nullopt;

    Opened opened{.datagram = std::move(*datagram), .newest = header->sequence > newest_};
    note_arrival(header->sequence, packet.size(), now_s);
    measure_round_trip(opened.datagram, now_s);
    if (opened.datagram.chunk_ack) sender_.acknowledge(*opened.datagram.chunk_ack);
    for (const Chunk& chunk : opened.datagram.chunks) {
        acks_owed_ = ack_copies;
        if (!receiver_.receive(chunk, opened.messages)) return Opened{.overlong = true};
    }
    return opened;
}

bool Connection::is_replay(std::uint32_t sequence) const {
    return sequence <= newest_ && (newest_ - sequence >= replay_window || seen_[newest_ - sequence]);
}

void Connection::note_arrival(std::uint32_t sequence, std::size_t bytes, double now_s) {
    if (sequence > newest_) {
        seen_ <<= sequence - newest_;
        newest_ = sequence;
        newest_s_ = now_s;
    }
    seen_.set(newest_ - sequence);
    heard_s_ = now_s;
    traffic_.bytes_received += bytes_on_wire(bytes, remote_);
    ++traffic_.datagrams_received;
    traffic_.datagrams_lost = std::max<std::int64_t>(newest_ - traffic_.datagrams_received, 0);
}

void Connection::measure_round_trip(const Datagram& datagram, double now_s) {
    const auto age = static_cast<std::uint16_t>(sequence_ - datagram.echo);
    if (datagram.held_ms == Datagram::held_too_long || age >= sent_s_.size() || age >= sequence_) return;
    // A packet that waited in the socket while this side was stalled says nothing about the network.
    if (now_s - sent_s() > 2 * keep_alive_s) return;
    const double sample_s =
        std::max(now_s - sent_s_[datagram.echo % sent_s_.size()] - datagram.held_ms / 1000.0, 0.0);
    traffic_.rtt_s += (sample_s - traffic_.rtt_s) * (measured_ ? rtt_gain : 1);
    measured_ = true;
}

void Connection::send_voice(VoiceFrame frame) {
    if (voices_.size() == most_waiting_voices) voices_.pop_front();
    voices_.push_back(std::move(frame));
}

/// A round trip, with room for jitter and for the wait until the other side's next datagram.
double Connection::resend_s() const {
    return 1.25 * traffic_.rtt_s + 3.0 / datagrams_per_s;
}

bool Connection::is_due(double now_s) const {
    const double quiet_s = now_s - sent_s();
    if (quiet_s < 0.9 / datagrams_per_s) return false;
    return quiet_s >= keep_alive_s || acks_owed_ > 0 || !voices_.empty() ||
           sender_.has_due(now_s, resend_s());
}

Datagram Connection::draft(double now_s) {
    Datagram datagram{.echo = static_cast<std::uint16_t>(newest_)};
    const double held_ms = std::round((now_s - newest_s_) * 1000);
    if (newest_ > 0 && held_ms < Datagram::held_too_long)
        datagram.held_ms = static_cast<std::uint8_t>(held_ms);
    if (acks_owed_ > 0) {
        --acks_owed_;
        datagram.chunk_ack = receiver_.ack();
    }
    datagram.chunks = sender_.take_due(now_s, resend_s());
    for (const VoiceFrame& frame : voices_) {
        constexpr std::size_t kept_for_ticks = max_tick_bytes + 32;
        if (datagram.room() < frame.bytes.size() + kept_for_ticks) break;
        datagram.voices.push_back({frame.speaker, frame.audience, frame.bytes});
    }
    return datagram;
}

void Connection::dispatch(Socket& socket, const Datagram& datagram, double now_s) {
    // A nonce must never repeat. At 60 a second they last two years, and then the connection times out.
    if (sequence_ == std::numeric_limits<std::uint32_t>::max()) return;
    contents_.clear();
    write_datagram(datagram, contents_);
    seal(session_.keys.send, {session_.connection, ++sequence_}, contents_, packet_);
    assert(packet_.size() <= max_packet_bytes);
    socket.send(remote_, packet_, own_);
    sent_s_[sequence_ % sent_s_.size()] = now_s;
    traffic_.bytes_sent += bytes_on_wire(packet_.size(), remote_);
    voices_.erase(voices_.begin(), voices_.begin() + std::ssize(datagram.voices));
}

void Connection::bid_farewell(Socket& socket, Reason reason) {
    for (int copy = 0; copy < farewell_copies; ++copy) dispatch(socket, {.farewell = reason}, sent_s());
}

Traffic Connection::traffic(double now_s) const {
    Traffic traffic = traffic_;
    traffic.silence_s = now_s - heard_s_;
    return traffic;
}

}  // namespace recess::net
