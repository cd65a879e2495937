#include "net/host/authority.hpp"

#include <algorithm>
#include <utility>

#include "net/host/seating.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {
namespace {

constexpr int bot_takes_over_s = 1;
/// A client that has gone quiet gets a trickle, and no repairs, until it is heard again.
constexpr double gone_quiet_s = 0.5;
constexpr int quiet_reports_per_s = 10;

Values opening_inputs(const match::Match& match) {
    Values inputs(match.rules().schemas().input.size(), max_seats);
    match.rules().last_inputs(match.state(), inputs);
    return inputs;
}

bool has_gone_quiet(const Peer& peer) {
    return peer.connection.sent_s() - peer.connection.heard_s() > gone_quiet_s;
}

}  // namespace

Authority::Authority(const Rules& rules, Value setup, const Roster& bots, std::uint8_t number)
    : match_(rules, std::move(setup), bots),
      bots_(bots),
      people_(bots.seats.size()),
      number_(number),
      codec_(rules),
      played_(opening_inputs(match_)),
      log_(codec_, played_) {}

Authority::Follower& Authority::follower(const Peer& peer) {
    return *std::ranges::find(followers_, &peer, &Follower::peer);
}

const Authority::Follower& Authority::follower(const Peer& peer) const {
    return *std::ranges::find(followers_, &peer, &Follower::peer);
}

void Authority::seat(Peer& peer, const Member& member) {
    if (std::ranges::count(followers_, &peer, &Follower::peer) == 0)
        followers_.push_back({&peer, InputQueue(codec_)});
    Follower& seated = follower(peer);
    if (seated.seat != no_seat) people_[seated.seat].reset();
    seated.seat = member.seat;
    seated.inputs.rest();
    // Once play is under way, the bot stays until their first input comes.
    seated.quiet_ticks = match_.ticks() == 0 ? 0 : last_tick;
    if (member.seat != no_seat)
        people_[member.seat] = {.name = member.name, .look = member.look, .bot = needs_bot(seated)};
    recast();
}

void Authority::remove(const Peer& peer, bool expected_back) {
    if (const int seat = follower(peer).seat; seat != no_seat) {
        people_[seat]->bot = true;
        if (!expected_back) people_[seat].reset();
        recast();
    }
    std::erase_if(followers_, [&](const Follower& it) { return it.peer == &peer; });
}

void Authority::set_away(const Peer& peer, bool away) {
    follower(peer).away = away;
}

void Authority::send_state(const Peer& peer) {
    follower(peer).wants_state = true;
}

void Authority::hear(const Peer& peer, const InputReport& report, bool newest) {
    Follower& sender = follower(peer);
    if (report.match != number_ || !sender.feed) return;
    if (newest) sender.feed->acknowledge(report);
    if (sender.seat != no_seat && sender.inputs.receive(report, match_.ticks() + 1)) sender.quiet_ticks = 0;
}

bool Authority::needs_bot(const Follower& follower) const {
    return follower.away || follower.quiet_ticks > bot_takes_over_s * match_.rules().info().tick_rate;
}

void Authority::recast() {
    match_.reseat(cast(bots_, people_));
    seating_changed_ = true;
}

void Authority::play_tick() {
    for (Follower& player : followers_) {
        if (player.seat == no_seat) continue;
        ++player.quiet_ticks;
        const bool bot = needs_bot(player);
        if (std::exchange(people_[player.seat]->bot, bot) != bot) recast();
        if (player.away) player.inputs.rest();
        const Value* input = player.inputs.take(match_.ticks() + 1);
        if (input != nullptr && !bot) match_.set_input(player.seat, *input);
    }
    match_.tick();
    match_.rules().last_inputs(match_.state(), played_);
    log_.append(played_);
    hash_.reset();
}

void Authority::update(double now_s) {
    const bool seating_changed = std::exchange(seating_changed_, false);
    for (Follower& it : followers_) {
        if (!it.told_setup) {
            send_setup(it);
        } else if (seating_changed) {
            it.peer->tell(Seating{match_.ticks(), match_.roster(), it.seat});
        }
        const bool left_behind = it.feed && it.feed->need() < log_.oldest() && !has_gone_quiet(*it.peer);
        // An empty stream shows that any state sent before has arrived.
        const bool can_send = !it.feed || it.peer->connection.backlog() == 0;
        if ((it.wants_state || left_behind) && can_send && it.states.allow(now_s)) send_snapshot(it);
    }
}

void Authority::send_setup(Follower& follower) const {
    const GameInfo& info = match_.rules().info();
    Buffer message = write_message(Load{number_, {info.name, info.version}, match_.roster(), follower.seat});
    BitWriter out(message);
    pack(match_.rules().schemas().setup, match_.setup().data(), out);
    follower.peer->connection.send(message);
    follower.told_setup = true;
}

void Authority::send_snapshot(Follower& follower) const {
    Buffer message = write_message(Snapshot{match_.ticks()});
    BitWriter out(message);
    pack(match_.rules().schemas().state, match_.state().data(), out);
    for (std::size_t seat = 0; seat < played_.size(); ++seat)
        codec_.write(codec_.neutral().data(), played_[seat], out);
    follower.peer->connection.send(message);
    follower.feed.emplace(match_.ticks());
    follower.wants_state = false;
}

bool Authority::is_feeding(const Peer& peer) const {
    return follower(peer).feed && match_.ticks() > 0;
}

bool Authority::has_report(const Peer& peer) const {
    const int per_s = has_gone_quiet(peer) ? quiet_reports_per_s : datagrams_per_s;
    return follower(peer).feed->unsent(log_) >= std::max(match_.rules().info().tick_rate / per_s, 1);
}

TickReport Authority::report(const Peer& peer, std::size_t room, double now_s) {
    Follower& to = follower(peer);
    if (!hash_) hash_ = static_cast<std::uint32_t>(match_.hash());
    TickReport report{.match = number_,
                      .recent = to.feed->recent(log_, room),
                      .hash = *hash_,
                      .arrival = to.inputs.take_arrival(),
                      .late_inputs = to.inputs.late_inputs()};
    if (!has_gone_quiet(peer)) report.repair = to.feed->repair(log_, room, now_s, peer.connection.rtt_s());
    return report;
}

bool Authority::all_have(int tick) const {
    return std::ranges::all_of(followers_,
                               [&](const Follower& it) { return !it.feed || it.feed->need() > tick; });
}

}  // namespace recess::net
