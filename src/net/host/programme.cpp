#include "net/host/programme.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "net/wire/input_codec.hpp"
#include "net/wire/messages.hpp"

namespace recess::net {

Prepared prepare(const Fixture& fixture, std::uint32_t added_to_seed) {
    const Rules& rules = *fixture.rules;
    MatchOptions options = fixture.options;
    options.seed += added_to_seed;
    options.online = true;
    Prepared prepared{&rules, options.seed, rules.make_setup(options)};
    rules.schemas().setup.quantise(prepared.setup.data());  // So that clients get exactly this.
    prepared.bots = match::bot_roster(rules, prepared.setup, options.skills);
    return prepared;
}

void check_options(const HostOptions& options) {
    if (options.rotation.empty()) throw Error("the host has no match to play; name a game");
    if (options.rooms < 1 || options.rooms > max_rooms) {
        throw Error("the host is asked for {} rooms, but can have from 1 to {}", options.rooms, max_rooms);
    }
    for (const Fixture& fixture : options.rotation) {
        static_cast<void>(InputCodec(*fixture.rules));
        const auto all_seats = static_cast<int>(prepare(fixture, 0).bots.seats.size());
        const int seats = std::min(all_seats, options.max_players.value_or(all_seats));
        if (options.min_players > seats) {
            throw Error("--min-players is {}, but the match has only {} seats, so it would never start",
                        *options.min_players, seats);
        }
    }
}

}  // namespace recess::net
