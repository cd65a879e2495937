#include "hub_api/servers/registration.hpp"

#include <algorithm>
#include <cmath>

#include "hub_api/servers/finding.hpp"
#include "net/wire/greeting.hpp"

namespace recess::hub_api {
namespace {

constexpr double look_period_s = 0.05;
constexpr double heartbeat_period_s = 15;
constexpr double least_between_beats_s = 1;
constexpr double rendezvous_patience_s = 5;
constexpr int longest_retry_s = 10;

Server server_from(const net::ServerInfo& info, const net::Sighting& sighting) {
    return {.name = std::string(info.name.view()),
            .game = std::string(info.bill.game.view()),
            .mode = std::string(info.bill.mode.view()),
            .map = std::string(info.bill.map.view()),
            .address = sighting.address.text(),
            .players = info.players,
            .seats = info.seats,
            .spectators = info.spectators,
            .rooms = info.rooms,
            .phase = info.phase,
            .password = info.password,
            .protocol = net::protocol_version,
            .game_version = info.game_version,
            .reachable = sighting.reachable == true};
}

}  // namespace

Registration::Status listed_status(std::string hub, const net::Sighting& sighting, int port) {
    std::string message = fmt::format("Listed on the hub as {}.", sighting.address.text());
    if (sighting.reachable == true) message += " The port is reachable.";
    if (sighting.reachable == false)
        message += fmt::format(
            " UDP port {} is not reachable from outside, so guests come in with the hub's help.", port);
    return {.name = std::move(hub),
            .listed = true,
            .outside = sighting.address,
            .reachable = sighting.reachable,
            .message = std::move(message)};
}

Registration::Registration(Url url, const net::Identity& identity, std::string_view region)
    : region_(region), courier_(std::move(url), identity) {
    check_region(region);
    status_.name = courier_.url().text();
    status_.message = fmt::format("Asking the hub at {} to list this server.", status_.name);
}

Registration::~Registration() {
    if (port_) courier_.send(withdraw_server, {*port_});
}

void Registration::update(net::Host& host, double now_s) {
    if (now_s < next_look_s_.value_or(now_s)) return;
    next_look_s_ = now_s + look_period_s;
    try {
        advance(host, now_s);
    } catch (const Refusal& refusal) {
        // A hub that was set up afresh honours no old voucher, and may have moved its rendezvous.
        if (!refusal.is_passing()) rendezvous_.reset();
        fail(refusal.what(), now_s);
    } catch (const Error& error) {
        rendezvous_.reset();
        fail(error.what(), now_s);
    }
}

void Registration::advance(net::Host& host, double now_s) {
    if (has_come(sought_)) {
        rendezvous_ = sought_.get();
        sighted_s_ = now_s;
        host.report_to(rendezvous_->address);
    }
    if (!rendezvous_) return seek_rendezvous();

    const std::optional<net::Sighting> sighting = host.sighting();
    if (!sighting) {
        if (now_s - sighted_s_ < rendezvous_patience_s) return;
        throw Error("the hub does not answer over UDP at {}; check the firewalls at both ends{}",
                    rendezvous_->address.text(),
                    host.address().is_any() ? "" : ", and that the address to listen on can reach it");
    }
    sighted_s_ = now_s;
    if (has_come(beat_)) {
        beat_.get();
        failures_ = 0;
        status_.listed = true;
    }
    if (status_.listed) status_ = listed_status(status_.name, *sighting, host.address().port);
    if (!beat_.valid()) beat_if_due(host, *sighting, now_s);
}

void Registration::seek_rendezvous() {
    if (sought_.valid()) return;
    sought_ = courier_.run([](Client& client) {
        const std::string name = client.ask(get_rendezvous).address;
        return Rendezvous{name, rendezvous_address(name, client.url())};
    });
}

void Registration::beat_if_due(const net::Host& host, const net::Sighting& sighting, double now_s) {
    Heartbeat beat{host.address().port,
                   server_from(host.info(), sighting),
                   {sighting.voucher.begin(), sighting.voucher.end()}};
    beat.server.region = region_;
    beat.server.rendezvous = rendezvous_->name;
    if (last_beat_) {
        beat.server.rendezvous_ping_ms = last_beat_->server.rendezvous_ping_ms;  // Its wobble is no news.
        const bool has_news = beat.server != last_beat_->server;
        if (now_s - beat_s_ < (has_news ? least_between_beats_s : heartbeat_period_s)) return;
    }
    beat.server.rendezvous_ping_ms =
        std::min(static_cast<int>(std::lround(sighting.round_trip_s * 1000)), longest_ping_ms);
    beat_ = courier_.send(send_heartbeat, beat);
    beat_s_ = now_s;
    port_ = beat.port;
    last_beat_ = std::move(beat);
}

void Registration::fail(std::string_view cause, double now_s) {
    status_ = {.name = status_.name,
               .troubled = true,
               .message = fmt::format("Not listed, and trying again: {}.", cause)};
    last_beat_.reset();
    failures_ = std::min(failures_ + 1, longest_retry_s);
    next_look_s_ = now_s + failures_;
}

}  // namespace recess::hub_api
