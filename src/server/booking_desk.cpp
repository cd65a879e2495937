#include "server/booking_desk.hpp"

#include <algorithm>
#include <utility>

#include "cli/log.hpp"
#include "core/folders.hpp"

namespace recess::server {
namespace {

constexpr double offer_retry_s = 2;

/// Throws a Refusal if it is worth trying again.
void deliver(hub_api::Client& hub, const hub_api::MatchResult& result) {
    try {
        hub.ask(hub_api::report_result, result);
        cli::log(fmt::format("the hub has the result of match {}", result.match));
    } catch (const hub_api::Refusal& refusal) {
        if (refusal.is_passing() || refusal.status() == hub_api::Status::unauthorised) throw;
        cli::log(
            fmt::format("the hub will not have the result of match {}: {}", result.match, refusal.what()));
    }
}

}  // namespace

BookingDesk::BookingDesk(hub_api::Courier& courier, const net::Host& host,
                         std::span<const net::Fixture> rotation)
    : courier_(courier), port_(host.address().port), outbox_(user_data_folder() / "results") {
    for (const net::Fixture& fixture : rotation) {
        const GameInfo& info = fixture.rules->info();
        if (std::ranges::count(games_, info.name, &hub_api::HostedGame::game) == 0)
            games_.push_back({std::string(info.name), info.version});
    }
}

BookingDesk::~BookingDesk() {
    if (hub_) send({port_});
}

void BookingDesk::report(const net::BookingReport& report) {
    outbox_.add({.hub = hub_.value(), .result = {report}});
    due_s_ = 0;
}

void BookingDesk::update(net::Host& host, double now_s) {
    if (hub_api::has_come(reply_)) {
        try {
            take(reply_.get(), host, now_s);
            trouble_.clear();
        } catch (const Error& error) {
            due_s_ = now_s + offer_retry_s;
            if (std::exchange(trouble_, error.what()) != error.what())
                cli::log(fmt::format("no rooms are offered to Quick Play: {}", trouble_));
        }
    }
    if (reply_.valid() || now_s < due_s_) return;
    hub_api::RoomOffer offer{port_, games_, host.free_rooms(), {}, std::exchange(declined_, {})};
    for (const net::BookingReport& booking : host.bookings()) offer.matches.push_back({booking});
    send(std::move(offer));
}

/// The results go first, or the hub would take their matches for lost.
void BookingDesk::send(hub_api::RoomOffer offer) {
    reply_ = courier_.run([offer = std::move(offer), letters = outbox_.letters()](hub_api::Client& hub) {
        Reply reply{hub.hub().key};
        for (const Outbox::Letter& letter : letters) {
            if (letter.hub != reply.hub) continue;
            deliver(hub, letter.result);
            reply.delivered.push_back(letter);
        }
        reply.bookings = hub.ask(hub_api::offer_rooms, offer);
        reply.hub = hub.hub().key;
        return reply;
    });
}

void BookingDesk::take(const Reply& reply, net::Host& host, double now_s) {
    hub_ = reply.hub;
    for (const Outbox::Letter& letter : reply.delivered) outbox_.remove(letter);
    for (const hub_api::Booking& booking : reply.bookings.bookings) {
        try {
            host.book({booking.match, reply.hub, booking.fixture(), booking.seats, booking.ranked});
        } catch (const Error& error) {
            cli::log(fmt::format("match {} is declined: {}", booking.match, error.what()));
            declined_.push_back(booking.match);
        }
    }
    const bool has_news = !reply.bookings.bookings.empty() ||
                          std::ranges::count(outbox_.letters(), reply.hub, &Outbox::Letter::hub) > 0;
    due_s_ = has_news ? now_s : now_s + reply.bookings.again_ms / 1000.0;
}

}  // namespace recess::server
