#pragma once

#include <vector>

#include "net/host.hpp"

namespace recess::net {

/// Who has come to a booked match and who has walked out of it, and so whether it can begin or go on.
class Attendance {
public:
    /// `teams` has each seat's. Throws an Error if the booking names a seat that the match lacks.
    Attendance(Booking booking, const std::vector<int>& teams);

    const Booking& booking() const { return booking_; }
    /// Whether the seat is a person's who has not given it up.
    bool keeps(int seat) const;

    void arrive(int seat);
    void depart(int seat, bool expected_back);
    /// Whoever has finished a race need not wait for the others, and counts as there from now on.
    void excuse_finishers(const Outcome& outcome);
    /// A bot has played the seat for a while longer. After `seat_kept_s` in all it is given up, unless the
    /// match is casual and its player is there.
    void mind(int seat, double seconds);

    /// Whether nobody is still on their way.
    bool is_complete() const;
    bool can_begin() const;
    /// A ranked match needs people in two teams, and a casual one anybody.
    bool can_go_on() const;

    /// As things stand.
    BookingReport report() const;
    /// For a match that never began.
    BookingReport call_off() const;
    /// `outcome` is null for a match that was stopped with no result. Whoever is away at the end has left.
    BookingReport conclude(const Outcome* outcome) const;

private:
    enum class Presence { awaited, here, gone };
    struct Holder {
        int seat = no_seat;
        int team = no_team;
        Presence presence = Presence::awaited;
        double minded_s = 0;
        bool excused = false;
    };

    Holder* holder_of(int seat);
    std::vector<int> seats_with(Presence presence) const;

    Booking booking_;
    std::vector<Holder> holders_;
};

}  // namespace recess::net
