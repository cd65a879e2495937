#include <fmt/core.h>

#include <utility>

#include "net/host/room.hpp"
#include "net/wire/input_codec.hpp"

namespace recess::net {
namespace {

/// For the holders of tickets to come.
constexpr double doors_open_s = 30;

}  // namespace

bool Room::is_free() const {
    return !attendance_ && !authority_ && lobby_.members.empty();
}

void Room::book(const Booking& booking) {
    static_cast<void>(InputCodec(*booking.fixture.rules));
    Prepared prepared = prepare(booking.fixture, 0);
    attendance_.emplace(booking, prepared.rules->teams(prepared.setup));
    next_ = std::move(prepared);
    ++programme_->matches_started;
    lobby_.booked = true;
    lobby_.ranked = booking.ranked;
    lobby_.min_players = static_cast<int>(booking.seats.size());
    lobby_.max_players = max_seats;
    post_bill();
    enter(Phase::lobby);
    log(fmt::format("booked for {} match {}; {} expected", booking.ranked ? "ranked" : "casual",
                    booking.match, booking.seats.size()));
}

const Attendance* Room::attendance() const {
    return attendance_ && !booking_settled_ ? &*attendance_ : nullptr;
}

void Room::keep_booking() {
    if (booking_settled_) {
        if (lobby_.members.empty()) return release();
        const bool results_shown = now_s_ - phase_began_s_ >= programme_->options.results_s;
        if (results_shown && is_settled()) show_out();
    } else if (!authority_) {
        if (!attendance_->is_complete() && now_s_ - phase_began_s_ < doors_open_s) return;
        attendance_->can_begin() ? begin_match() : cancel_booking();
    } else if (!attendance_->can_go_on()) {
        settle_by_score();
        show_out();
    } else {
        for (Peer* peer : peers_) {
            if (!attendance_->keeps(peer->join->ticket.seat)) peer->dismiss(Reason::forfeited);
        }
    }
}

void Room::take_attendance() {
    const match::Match& match = authority_->match();
    for (const int seat : attendance_->booking().seats) {
        if (!attendance_->keeps(seat) || !plays_for_absentee(rules(), match.roster(), match.state(), seat))
            continue;
        excuse_finishers();
        attendance_->mind(seat, 1.0 / rules().info().tick_rate);
    }
    if (match.finished()) settle_by_score();
}

/// An Outcome allocates, so this is done only when somebody's absence is about to count, and not each tick.
void Room::excuse_finishers() {
    if (authority_) attendance_->excuse_finishers(rules().outcome(authority_->match().state()));
}

void Room::settle_by_score() {
    const Outcome outcome = rules().outcome(authority_->match().state());
    settle(attendance_->conclude(&outcome));
}

void Room::cancel_booking() {
    if (!booking_settled_) settle(authority_ ? attendance_->conclude(nullptr) : attendance_->call_off());
    show_out();
}

void Room::settle(const BookingReport& report) {
    booking_settled_ = true;
    log(fmt::format("match {} is {}; {} left, {} never came", report.match,
                    report.places.empty() ? "called off" : "decided", report.left.size(),
                    report.absent.size()));
    if (const auto& on_settled = programme_->observer.on_settled) on_settled(report);
}

void Room::show_out() {
    for (Peer* peer : peers_) peer->dismiss(Reason::match_over);
}

void Room::release() {
    attendance_.reset();
    booking_settled_ = false;
    open_to_all();
    authority_ ? stop() : prepare_next();
}

}  // namespace recess::net
