#include "net/host/room.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "net/host/seating.hpp"

namespace recess::net {
namespace {

constexpr double longest_loading_s = 20;
/// After a longer stall, such as a suspend, the match goes on from where it was.
constexpr double longest_catch_up_s = 0.25;

}  // namespace

Room::Room(int number, Programme& programme) : programme_(&programme) {
    lobby_.server = std::string_view(programme.options.name);
    lobby_.room = number;
    open_to_all();
    prepare_next();
}

void Room::open_to_all() {
    const HostOptions& options = programme_->options;
    lobby_.booked = lobby_.ranked = false;
    lobby_.min_players = options.min_players.value_or(-1);
    lobby_.max_players = std::min(options.max_players.value_or(max_seats), max_seats);
}

bool Room::is_settled() const {
    return authority_ ? final_tick_ && authority_->all_have(*final_tick_) : !attendance_;
}

void Room::log(const std::string& line) const {
    programme_->log(fmt::format("room {}: {}", lobby_.room, line));
}

void Room::prepare_next() {
    const std::vector<Fixture>& rotation = programme_->options.rotation;
    try {
        next_ = prepare(rotation[next_fixture_++ % rotation.size()], programme_->matches_prepared++);
    } catch (const Error& error) {
        if (next_.rules == nullptr) throw;
        log(fmt::format("the last match is played again, because the next cannot be: {}", error.what()));
    }
    post_bill();
    replan(false);
}

void Room::post_bill() {
    const Billing billing = rules().billing(next_.setup);
    lobby_.bill = {rules().info().name, std::string_view(billing.mode), std::string_view(billing.map)};
    lobby_.team_seats.clear();
    for (const Seat& seat : next_.bots.seats) {
        lobby_.team_seats.resize(std::max<std::size_t>(lobby_.team_seats.size(), seat.team + 1));
        ++lobby_.team_seats[seat.team];
    }
}

void Room::replan(bool rotation_changed) {
    lobby_.balanced = programme_->options.balanced;
    lobby_changed_ = true;
    if (rotation_changed) next_fixture_ = 0;
    if (authority_ || attendance_) return;
    if (rotation_changed) return prepare_next();
    fit_teams(lobby_);
}

void Room::enter(Phase phase) {
    lobby_.phase = phase;
    phase_began_s_ = now_s_;
    lobby_changed_ = true;
}

void Room::start() {
    if (attendance_) return;
    if (lobby_.phase == Phase::results) stop();
    if (authority_ || !programme_->has_matches_left()) return;
    ++programme_->matches_started;
    fit_teams(lobby_);
    begin_match();
}

void Room::begin_match() {
    authority_ = std::make_unique<Authority>(rules(), next_.setup, next_.bots, ++matches_);
    for (Peer* peer : peers_) {
        Member& member = member_of(*peer);
        member.ready = false;
        member.seat = attendance_ ? peer->join->ticket.seat : vacant_seat(member.team);
        authority_->seat(*peer, member);
    }
    enter(Phase::loading);
    log(fmt::format("{} {} on {} begins, with seed {}; {} playing, {} watching", rules().info().title,
                    lobby_.bill.mode.view(), lobby_.bill.map.view(), next_.seed, lobby_.players(),
                    lobby_.players_in(no_team)));
}

void Room::stop() {
    if (attendance_) return cancel_booking();
    if (!authority_) return;
    if (!final_tick_) {
        announce("The match was called off.");
        end_match();
    }
    authority_.reset();
    final_tick_.reset();
    left_seats_.clear();
    for (Member& member : lobby_.members) {
        member.seat = no_seat;
        member.loaded = false;
    }
    enter(Phase::lobby);
    prepare_next();
}

void Room::end_match() {
    final_tick_ = authority_->match().ticks();
    if (const auto& on_end = programme_->observer.on_end)
        on_end({lobby_.room, next_.seed, authority_->match()});
}

int Room::ready_players() const {
    const auto is_ready = [](const Member& member) { return member.ready && member.team != no_team; };
    return static_cast<int>(std::ranges::count_if(lobby_.members, is_ready));
}

void Room::move_on() {
    if (attendance_) keep_booking();
    const double in_phase_s = now_s_ - phase_began_s_;
    const int ready = ready_players();
    if (lobby_.phase == Phase::lobby) {
        if (lobby_.min_players >= 0 && ready >= lobby_.min_players) start();
    } else if (lobby_.phase == Phase::loading) {
        const auto holds_up = [](const Member& member) { return !member.loaded && member.team != no_team; };
        if (std::ranges::any_of(lobby_.members, holds_up) && in_phase_s < longest_loading_s) return;
        enter(Phase::playing);
        tick_zero_s_ = now_s_;
    } else if (authority_->match().ticks() == last_tick) {
        stop();
    } else if (lobby_.phase == Phase::results && is_settled() && !attendance_) {
        if (ready == lobby_.players() && ready >= std::max(lobby_.min_players, 1)) return start();
        if (lobby_.members.empty() || in_phase_s >= programme_->options.results_s) stop();
    }
}

double Room::next_tick_s() const {
    return tick_zero_s_ + (authority_->match().ticks() + 1.0) / rules().info().tick_rate;
}

void Room::play_due_ticks() {
    const match::Match& match = authority_->match();
    if (const double behind_s = now_s_ - next_tick_s(); behind_s > longest_catch_up_s) {
        tick_zero_s_ += behind_s;
        ++programme_->statistics.late_ticks;
    }
    while (now_s_ >= next_tick_s() && match.ticks() < last_tick) {
        authority_->play_tick();
        ++programme_->statistics.ticks;
        if (now_s_ >= next_tick_s()) ++programme_->statistics.late_ticks;
        if (final_tick_) continue;
        if (const auto& on_tick = programme_->observer.on_tick) on_tick({lobby_.room, next_.seed, match});
        if (attendance() != nullptr) take_attendance();
        if (match.finished()) {
            enter(Phase::results);
            end_match();
        }
    }
}

std::optional<double> Room::update(double now_s) {
    now_s_ = now_s;
    move_on();
    const bool ticking = lobby_.phase == Phase::playing || lobby_.phase == Phase::results;
    if (ticking) play_due_ticks();
    tell_lobby();
    if (authority_) authority_->update(now_s);
    return ticking ? std::optional(next_tick_s()) : std::nullopt;
}

void Room::transmit(Peer& peer, Socket& socket) {
    const bool feeding = authority_ && authority_->is_feeding(peer);
    if (feeding ? !authority_->has_report(peer) : !peer.connection.is_due(now_s_)) return;
    peer.connection.transmit(socket, now_s_, [&](Datagram& datagram) {
        if (feeding) datagram.ticks = authority_->report(peer, datagram.room(), now_s_);
    });
}

}  // namespace recess::net
