#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/host/attendance.hpp"
#include "net/host/authority.hpp"
#include "net/host/peer.hpp"
#include "net/host/programme.hpp"

namespace recess::net {

/// A group of people who go from lobby to match and back together. room_members.cpp has their comings, goings
/// and requests, room.cpp the round of phases, and room_booking.cpp the single round of a match that a hub
/// has booked.
class Room {
public:
    Room(int number, Programme& programme);
    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    const Lobby& lobby() const { return lobby_; }
    const Rules& rules() const { return *next_.rules; }
    /// Whether it has no match whose end somebody has yet to see.
    bool is_settled() const;

    bool remembers(const Fingerprint& key) const;
    bool has_place_for(const Fingerprint& key, bool spectate) const;
    /// There must be a place. The room chooses the member's team and seat, and may change their name.
    void admit(Peer& peer, Member member, bool spectate);
    void remove(const Peer& peer, Reason reason);
    void announce(const std::string& notice);

    void hear(Peer& peer, const ToHost& message);
    void hear(Peer& peer, const Opened& opened);

    /// Plays what is due, and returns when the next tick will be, if it is playing.
    std::optional<double> update(double now_s);
    /// Sends the peer a datagram if one is due.
    void transmit(Peer& peer, Socket& socket);

    void start();
    void stop();
    /// Takes up changes to the programme's options: at once in the lobby, or else on the way back to it.
    void replan(bool rotation_changed);

    bool is_free() const;
    /// It must be free. Throws an Error, and changes nothing, if the match cannot be made.
    void book(const Booking& booking);
    /// Null unless it has a booking that is not settled.
    const Attendance* attendance() const;

private:
    /// The seat of somebody who has gone. It is theirs if they come back first, and nobody else's for a time.
    struct LeftSeat {
        Fingerprint key{};
        int seat = no_seat;
        double kept_until_s = 0;
    };

    Member& member_of(const Peer& peer);
    int vacant_seat(int team) const;
    int seat_for(const Fingerprint& key) const;
    void log(const std::string& line) const;

    void grant(Peer& peer, const Join& join);
    void grant(Peer& peer, const SetReady& request);
    void grant(Peer& peer, const ChooseTeam& request);
    void grant(Peer& peer, const SetAway& request);
    void grant(Peer& peer, const Say& request);
    void grant(Peer& peer, const Loaded& request);
    void grant(Peer& peer, const Desynced& request);
    /// Everybody who hears what `speaker` says to `audience`, the speaker included.
    std::vector<Peer*> listeners(const Member& speaker, Audience audience) const;
    void tell_lobby();

    void open_to_all();
    void prepare_next();
    void post_bill();
    void begin_match();
    void enter(Phase phase);
    void move_on();
    int ready_players() const;
    double next_tick_s() const;
    void play_due_ticks();
    void end_match();

    void keep_booking();
    void take_attendance();
    void excuse_finishers();
    void cancel_booking();
    void settle_by_score();
    void settle(const BookingReport& report);
    void show_out();
    void release();

    Programme* programme_;
    Lobby lobby_;
    std::vector<Peer*> peers_;  ///< In the order of the lobby's members.
    std::vector<LeftSeat> left_seats_;
    bool lobby_changed_ = false;
    /// By a member's request. News of those is rationed, so that nobody can fill the others' streams.
    bool request_granted_ = false;
    RateLimit news_of_requests_{5, 10};
    double pings_due_s_ = 0;

    double now_s_ = 0;
    double phase_began_s_ = 0;
    std::size_t next_fixture_ = 0;
    Prepared next_;  ///< Or the one that is being played.
    std::uint8_t matches_ = 0;
    std::unique_ptr<Authority> authority_;  ///< Null in the lobby.
    double tick_zero_s_ = 0;
    std::optional<int> final_tick_;

    std::optional<Attendance> attendance_;  ///< From a booking until the last of its players has gone.
    bool booking_settled_ = false;
};

}  // namespace recess::net
