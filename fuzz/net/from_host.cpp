// Any messages and datagrams from a host, into a client that predicts and shows what it is sent. They follow
// a real setup and state with some bytes changed, so that no corpus goes stale when a game does.

#include "catalog/catalog.hpp"
#include "fuzz/net/support.hpp"
#include "match/match.hpp"
#include "net/client/bad_host.hpp"
#include "net/client/guest.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {
namespace {

constexpr int opening_ticks = 600;

struct Opening {
    Buffer load;
    Buffer snapshot;
};

Opening real_opening(const Rules& rules) {
    match::Match match(rules, MatchOptions{});
    while (match.ticks() < opening_ticks) match.tick();
    Opening opening{write_message(Load{1, {rules.info().name, rules.info().version}, match.roster(), 0}),
                    write_message(Snapshot{opening_ticks})};
    BitWriter load(opening.load);
    pack(rules.schemas().setup, match.setup().data(), load);
    BitWriter snapshot(opening.snapshot);
    pack(rules.schemas().state, match.state().data(), snapshot);
    snapshot.bits(0xFF, max_seats);  // No input differs from neutral.
    return opening;
}

Buffer spoiled(Buffer bytes, BitReader& in) {
    for (std::uint64_t changes = in.bits(3); changes > 0; --changes) {
        const std::size_t at = in.bits(16) % bytes.size();
        bytes[at] ^= static_cast<std::uint8_t>(in.bits(8));
    }
    return bytes;
}

void hear_anything(Guest& guest, BitReader& in, int& tick) {
    const std::uint64_t kind = in.bits(2);
    const Bytes bytes = in.blob(63);
    if (kind == 0) return guest.hear_message(bytes);
    if (kind > 1) return guest.hear_datagram({.ticks = TickReport{.match = 1, .recent = {++tick, {bytes}}}});
    if (const std::optional<Datagram> datagram = read_datagram(bytes)) guest.hear_datagram(*datagram);
}

}  // namespace

void fuzz(Bytes bytes) {
    static const std::vector<Opening> openings = [] {
        std::vector<Opening> all;
        for (const Rules* rules : catalog::games()) all.push_back(real_opening(*rules));
        return all;
    }();

    BitReader in(bytes);
    const Opening& opening = openings[in.bits(4) % openings.size()];
    Guest guest(catalog::games());
    try {
        guest.hear_message(spoiled(opening.load, in));
        guest.hear_message(spoiled(opening.snapshot, in));
        int tick = opening_ticks;
        for (double now_s = 0; in.ok(); now_s += 0.02) {
            hear_anything(guest, in, tick);
            if (!guest.match()) continue;
            guest.match()->update(now_s, 0.05);
            guest.match()->show();
            guest.match()->report(max_input_run_bytes);
        }
    } catch (const BadHost&) {
        return;
    }
}

}  // namespace recess::net
