#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "match/match.hpp"
#include "net/host/input_queue.hpp"
#include "net/host/peer.hpp"
#include "net/host/tick_feed.hpp"

namespace recess::net {

/// One match on its host. It decides which input counts for each seat on each tick, and keeps everyone who
/// follows the match supplied with those.
class Authority {
public:
    /// `bots` has a bot in every seat. `number` tells this match's reports from the last one's.
    Authority(const Rules& rules, Value setup, const Roster& bots, std::uint8_t number);
    Authority(const Authority&) = delete;
    Authority& operator=(const Authority&) = delete;

    const match::Match& match() const { return match_; }
    std::uint8_t number() const { return number_; }

    /// Gives the member their seat, or takes it away. The first time, it also sends them the setup.
    void seat(Peer& peer, const Member& member);
    /// A bot plays on in their seat: under their name if they are expected back.
    void remove(const Peer& peer, bool expected_back);
    void set_away(const Peer& peer, bool away);
    /// Sends a whole state as soon as the rate of those allows, and ticks from there on.
    void send_state(const Peer& peer);

    void hear(const Peer& peer, const InputReport& report, bool newest);
    void play_tick();
    /// Sends whatever is due on the reliable stream.
    void update(double now_s);

    /// Whether the peer's datagrams go in step with the ticks, and whether the next is due.
    bool is_feeding(const Peer& peer) const;
    bool has_report(const Peer& peer) const;
    TickReport report(const Peer& peer, std::size_t room, double now_s);
    /// Whether all who follow the match have every tick up to this.
    bool all_have(int tick) const;

private:
    struct Follower {
        Peer* peer = nullptr;
        InputQueue inputs;
        int seat = no_seat;
        bool away = false;
        int quiet_ticks = 0;  ///< Since their last new input.
        bool told_setup = false;
        bool wants_state = false;
        RateLimit states{0.5, 2};
        std::optional<TickFeed> feed;
    };

    Follower& follower(const Peer& peer);
    const Follower& follower(const Peer& peer) const;
    bool needs_bot(const Follower& follower) const;
    void recast();
    void send_setup(Follower& follower) const;
    void send_snapshot(Follower& follower) const;

    match::Match match_;
    Roster bots_;
    std::vector<std::optional<Seat>> people_;  ///< By seat.
    bool seating_changed_ = false;
    std::uint8_t number_;
    InputCodec codec_;
    Values played_;
    TickLog log_;
    std::optional<std::uint32_t> hash_;  ///< Of the newest tick, once a report has needed it.
    std::vector<Follower> followers_;
};

}  // namespace recess::net
