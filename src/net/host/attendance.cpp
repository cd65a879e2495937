#include "net/host/attendance.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/error.hpp"

namespace recess::net {
namespace {

/// The winner comes first whatever the score. In a race that says only how far each has got, so those who
/// finish go by their times.
std::vector<int> places_in(const Outcome& outcome) {
    const auto merit = [&](int team) {
        const bool finished = outcome.has_finished(team);
        return std::tuple(outcome.winner == team, finished,
                          finished ? -outcome.times_ms[team] : outcome.score[team]);
    };
    std::vector<int> places(outcome.score.size());
    for (int team = 0; team < std::ssize(places); ++team) {
        for (int rival = 0; rival < std::ssize(places); ++rival)
            places[team] += merit(rival) > merit(team) ? 1 : 0;
    }
    return places;
}

}  // namespace

Attendance::Attendance(Booking booking, const std::vector<int>& teams) : booking_(std::move(booking)) {
    for (const int seat : booking_.seats) {
        if (seat < 0 || seat >= std::ssize(teams) || keeps(seat))
            throw Error("it has no seat {} to keep, among its {}", seat, teams.size());
        holders_.push_back({seat, teams[seat]});
    }
}

Attendance::Holder* Attendance::holder_of(int seat) {
    const auto found = std::ranges::find(holders_, seat, &Holder::seat);
    return found != holders_.end() && found->presence != Presence::gone ? &*found : nullptr;
}

std::vector<int> Attendance::seats_with(Presence presence) const {
    std::vector<int> seats;
    for (const Holder& holder : holders_) {
        if (holder.presence == presence) seats.push_back(holder.seat);
    }
    return seats;
}

bool Attendance::keeps(int seat) const {
    return std::ranges::any_of(
        holders_, [&](const Holder& it) { return it.seat == seat && it.presence != Presence::gone; });
}

void Attendance::arrive(int seat) {
    if (Holder* holder = holder_of(seat)) holder->presence = Presence::here;
}

void Attendance::depart(int seat, bool expected_back) {
    Holder* holder = holder_of(seat);
    if (holder != nullptr && !holder->excused)
        holder->presence = expected_back ? Presence::awaited : Presence::gone;
}

void Attendance::excuse_finishers(const Outcome& outcome) {
    for (Holder& holder : holders_)
        holder.excused |= holder.presence == Presence::here && outcome.has_finished(holder.team);
}

void Attendance::mind(int seat, double seconds) {
    Holder* holder = holder_of(seat);
    if (holder == nullptr || holder->excused || (holder->presence == Presence::here && !booking_.ranked))
        return;
    holder->minded_s += seconds;
    if (holder->minded_s > seat_kept_s) holder->presence = Presence::gone;
}

bool Attendance::is_complete() const {
    return std::ranges::count(holders_, Presence::awaited, &Holder::presence) == 0;
}

bool Attendance::can_begin() const {
    const auto here = std::ranges::count(holders_, Presence::here, &Holder::presence);
    return booking_.ranked ? here == std::ssize(holders_) : here > 0;
}

bool Attendance::can_go_on() const {
    int first_team = no_team;
    for (const Holder& holder : holders_) {
        if (holder.presence == Presence::gone) continue;
        if (!booking_.ranked || (first_team != no_team && holder.team != first_team)) return true;
        first_team = holder.team;
    }
    return false;
}

BookingReport Attendance::report() const {
    return {.match = booking_.match, .left = seats_with(Presence::gone)};
}

BookingReport Attendance::call_off() const {
    BookingReport ending = report();
    ending.absent = seats_with(Presence::awaited);
    return ending;
}

BookingReport Attendance::conclude(const Outcome* outcome) const {
    BookingReport ending = report();
    if (outcome == nullptr) return ending;
    ending.places = places_in(*outcome);
    for (const int seat : seats_with(Presence::awaited)) ending.left.push_back(seat);
    return ending;
}

}  // namespace recess::net
