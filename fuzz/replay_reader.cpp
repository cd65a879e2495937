// Reads any bytes as a replay, in every way that a program can. The corpus holds its sections unpacked, so
// that a mutation changes a schema or an index rather than spoiling a zstd frame.

#include <cstdlib>

#include <replay/replay.hpp>

#include "tests/replay/buffer_store.hpp"
#include "tests/replay/forge.hpp"
#include "tests/schema/arena.hpp"

namespace {

/// Keeps each run short, however many frames the input claims.
constexpr std::size_t most_printed_bytes = 1 << 15;
constexpr replay::Tick most_frames_to_play = 1000;

void require(bool promise) {
    if (!promise) std::abort();
}

void read_as_stored(const replay::Store& store) {
    replay::Result<replay::Reader> reader = replay::Reader::open(store);
    if (!reader) return;
    const replay::Schemas& schemas = reader->schemas();
    std::string json = schemas.setup.json(reader->setup());
    require(static_cast<bool>(reader->for_each(0, replay::forever, [&](const replay::Frame& frame) {
        replay::write_json_line(schemas, frame, json, true);
        schemas.roster.write_json(reader->roster(frame.tick), json);
        return json.size() < most_printed_bytes;
    })));
    if (reader->info().frames > most_frames_to_play) return;
    require(static_cast<bool>(reader->verify()));
    replay::MemoryStore clip(1);
    static_cast<void>(replay::cut(*reader, 0.5, 1, clip));
    if (auto player = replay::Player::open(std::move(*reader))) player->advance(0.7);
}

void play_as_a_game(const replay::Store& store) {
    static const replay::Schemas schemas =
        replay::schemas_of<arena::State, arena::Event, arena::Fighter, arena::Rocket>();
    replay::Result<replay::Player> player = replay::Player::open(store, schemas);
    if (!player || player->info().frames > most_frames_to_play) return;
    require(!schemas.setup.validate(player->setup()));
    for (const double share : {0.3, 0.6, -0.2, 1.0, -2.0}) {
        player->play();
        player->advance(share * player->info().duration());
        require(!schemas.state.validate(player->previous()) && !schemas.roster.validate(player->roster()));
        require(player->fraction() >= 0 && player->fraction() <= 1);
        for (std::size_t i = 0; i < player->event_count(); ++i) {
            require(!schemas.event.validate(schemas.event.root().in(player->events(), i)));
        }
        player->step(share > 0 ? 1 : -1);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto bytes = std::as_bytes(std::span(data, size));
    arena::BufferStore store({bytes.begin(), bytes.end()});
    // Checksums would stop nearly every mutation at the door, so most inputs get theirs mended.
    if (size % 8 != 0) forge::seal(store.bytes);
    static_cast<void>(store.info());
    read_as_stored(store);
    play_as_a_game(store);
    return 0;
}
