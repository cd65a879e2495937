#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "net/statistics.hpp"
#include "net/transport/handshake.hpp"
#include "net/transport/socket.hpp"
#include "net/transport/stream.hpp"

namespace recess::net {

/// An authentic datagram, seen for the first time. Its bytes last until the connection's next `open`.
struct Opened {
    Datagram datagram;
    std::vector<Buffer> messages;  ///< That it completed.
    bool newest = false;           ///< It did not come out of order.
    bool overlong = false;         ///< The other side sent a message past the limit, and must be dropped.
};

/// One end of a sealed channel: the same on a host and on a client.
class Connection {
public:
    Connection(const Session& session, const Address& remote, std::size_t max_message_bytes, double now_s);

    const Session& session() const { return session_; }
    const Address& remote() const { return remote_; }
    void move_to(const Address& remote) { remote_ = remote; }
    /// For a host with several addresses: the one that the client sends to.
    void send_from(const std::optional<Address>& own) { own_ = own; }

    /// Nothing if the packet is forged, repeated, very old or malformed.
    std::optional<Opened> open(Bytes packet, double now_s);

    void send(Bytes message) { sender_.send(message); }
    /// Chunks of messages that are not yet acknowledged.
    std::size_t backlog() const { return sender_.backlog(); }
    /// Sent once, with the next datagram that has room. The oldest give way if they pile up.
    void send_voice(VoiceFrame frame);

    /// Whether a datagram should go even if there are no ticks or inputs for it: there is something to say,
    /// or it is time to show that this side is alive.
    bool is_due(double now_s) const;
    /// Sends all that the connection has to say, and whatever `add(Datagram&)` puts in the room that is left,
    /// which is always more than `max_tick_bytes`.
    void transmit(Socket& socket, double now_s, const auto& add) {
        Datagram datagram = draft(now_s);
        add(datagram);
        dispatch(socket, datagram, now_s);
    }
    /// Says why this side is going, several times over, because it will not hear whether that arrived.
    void bid_farewell(Socket& socket, Reason reason);

    double rtt_s() const { return traffic_.rtt_s; }
    bool has_heard() const { return newest_ > 0; }
    double heard_s() const { return heard_s_; }
    double sent_s() const { return sent_s_[sequence_ % sent_s_.size()]; }
    Traffic traffic(double now_s) const;

private:
    static constexpr std::size_t replay_window = 256;

    bool is_replay(std::uint32_t sequence) const;
    void note_arrival(std::uint32_t sequence, std::size_t bytes, double now_s);
    void measure_round_trip(const Datagram& datagram, double now_s);
    double resend_s() const;
    Datagram draft(double now_s);
    void dispatch(Socket& socket, const Datagram& datagram, double now_s);

    Session session_;
    Address remote_;
    std::optional<Address> own_;
    Traffic traffic_;

    std::uint32_t sequence_ = 0;        ///< Of the last packet sent; the first is 1.
    std::array<double, 256> sent_s_{};  ///< By sequence number.
    bool measured_ = false;

    std::uint32_t newest_ = 0;         ///< Received.
    std::bitset<replay_window> seen_;  ///< Bit i: `newest_ − i` has come.
    double newest_s_;
    double heard_s_;

    StreamSender sender_;
    StreamReceiver receiver_;
    int acks_owed_ = 0;
    std::deque<VoiceFrame> voices_;

    Buffer received_;  // Kept, so that a datagram allocates little.
    Buffer contents_;
    Buffer packet_;
};

}  // namespace recess::net
