#include <gmock/gmock.h>

#include "tests/replay/forge.hpp"
#include "tests/replay/support.hpp"

namespace arena {
namespace {

using replay::Fault;
using replay::Reader;
using replay::Tick;
using testing::HasSubstr;

/// Three chunks, with notes between them.
class Damaged : public testing::Test {
protected:
    static constexpr Tick ticks = 64;

    const replay::Bytes whole = recorded(ticks).bytes;
    const std::vector<forge::Record> records = forge::records(whole);
    const std::size_t header_end = records[1].end;

    forge::Record record(char kind, std::size_t skip = 0) const {
        return *std::ranges::find_if(records,
                                     [&](const auto& each) { return each.kind == kind && skip-- == 0; });
    }

    BufferStore flipped(std::size_t at) const {
        BufferStore store(whole);
        store.bytes[at] ^= std::byte{1} << (at % 8);
        return store;
    }

    replay::Error refusal(char kind, const std::string& payload) const {
        BufferStore store(whole);
        forge::replace_payload(store.bytes, record(kind), payload);
        return Reader::open(store).error();
    }
};

/// The ticks that can be read, each checked against the formula.
std::vector<Tick> whole_ticks(Reader& reader) {
    static const schema::Schema type = schema::of<State>();
    std::vector<Tick> ticks;
    EXPECT_TRUE(reader.for_each(0, replay::forever, [&](const replay::Frame& frame) {
        const State expected = state_at(ticks.emplace_back(frame.tick));
        EXPECT_EQ(reader.schemas().state.hash(frame.state), type.hash(&expected));
        return true;
    }));
    return ticks;
}

/// Each test takes one in four of the bytes, so that together they take all.
class DamagedAtEveryByte : public Damaged, public testing::WithParamInterface<std::size_t> {};
constexpr std::size_t shares = 4;
INSTANTIATE_TEST_SUITE_P(, DamagedAtEveryByte, testing::Range<std::size_t>(0, shares));

TEST_P(DamagedAtEveryByte, ACutGivesAllTheWholeChunks) {
    for (std::size_t size = 1 + GetParam(); size < whole.size(); size += shares) {
        SCOPED_TRACE(size);
        const BufferStore store({whole.data(), whole.data() + size});
        replay::Result<Reader> reader = Reader::open(store);
        if (size < header_end) {
            ASSERT_EQ(reader.error().fault, Fault::cut_short);
            continue;
        }
        std::size_t frames = 0;
        for (const forge::Record& each : records) frames += each.end <= size ? each.frames : 0;
        ASSERT_TRUE(reader) << reader.error().message;
        ASSERT_FALSE(reader->info().complete);
        ASSERT_EQ(whole_ticks(*reader).size(), frames);
        ASSERT_EQ(reader->damage().size(), 1U);
        ASSERT_EQ(reader->damage()[0].fault, Fault::cut_short);
        ASSERT_EQ(reader->damage()[0].from, reader->info().end);
    }
}

TEST_P(DamagedAtEveryByte, AFlipIsReportedWithItsTimeAndTheRestPlays) {
    for (std::size_t at = GetParam(); at < whole.size(); at += shares) {
        SCOPED_TRACE(at);
        const BufferStore store = flipped(at);
        replay::Result<Reader> reader = Reader::open(store);
        if (at < header_end) {
            ASSERT_FALSE(reader);
            ASSERT_THAT(reader.error().message, HasSubstr(at < 8 ? "not a replay" : "from 0 s to the end"));
            continue;
        }
        const forge::Record hit =
            *std::ranges::find_if(records, [&](const auto& each) { return at < each.end; });
        ASSERT_TRUE(reader) << reader.error().message;
        ASSERT_EQ(whole_ticks(*reader).size(), ticks - hit.frames);
        ASSERT_TRUE(reader->verify());
        ASSERT_TRUE(reader->info().complete);
        ASSERT_EQ(reader->damage().size(), 1U);
        const replay::Damage& damage = reader->damage()[0];
        ASSERT_EQ(damage.fault, Fault::damaged);
        ASSERT_EQ(damage.offset, hit.offset);
        if (hit.kind != 'C') continue;
        ASSERT_EQ(damage.from * tick_rate, hit.first_tick);
        ASSERT_EQ(damage.to * tick_rate, hit.first_tick + hit.frames - 1);
    }
}

TEST_F(Damaged, ABadHeadInAnUnfinishedFileCostsOnlyItsChunk) {
    const forge::Record middle = record('C', 1);
    BufferStore store = flipped(middle.offset + 5);
    store.bytes.resize(record('I').offset);
    Reader reader = must(Reader::open(store));
    EXPECT_EQ(whole_ticks(reader).size(), ticks - middle.frames);
    ASSERT_EQ(reader.damage().size(), 2U);
    EXPECT_THAT(reader.damage()[0].message(), HasSubstr("from 1.81 s to 3.75 s"));
    EXPECT_EQ(reader.info().markers.size(), 1U);
}

TEST_F(Damaged, StrayBytesAfterTheEndAreReported) {
    for (const std::size_t extra : {1, 100}) {
        BufferStore store(whole);
        store.bytes.resize(whole.size() + extra);
        Reader reader = must(Reader::open(store));
        EXPECT_EQ(whole_ticks(reader).size(), ticks);
        ASSERT_EQ(reader.damage().size(), 1U);
        EXPECT_EQ(reader.damage()[0].offset, whole.size());
    }
}

TEST_F(Damaged, ThePlayerJumpsOverItInBothDirections) {
    const forge::Record middle = record('C', 1);
    const BufferStore store = flipped(middle.end - 1);
    Player player = must(Player::open(store));
    for (const double speed : {1.0, -1.0}) {
        player.set_speed(speed);
        int frames = 0;
        for (; !player.finished() && frames < 1000; ++frames) {
            player.advance(0.01);
            ASSERT_TRUE(player.tick() < middle.first_tick ||
                        player.tick() >= middle.first_tick + middle.frames);
            ASSERT_NEAR(player.state().fighters[0].position.x, player.time(), 1e-5);
        }
        EXPECT_NEAR(frames, 200, 3) << "2 s are whole";
    }
    EXPECT_EQ(player.reader().damage().size(), 1U);
    EXPECT_THAT(player.reader().frame(middle.first_tick).error().message, HasSubstr("from 1.88 s to 3.69 s"));
}

TEST_F(Damaged, ThePlayerFinishesThoughAnEndIsLost) {
    for (const std::size_t chunk : {0, 2}) {
        const BufferStore store = flipped(record('C', chunk).end - 1);
        Player player = must(Player::open(store));
        player.set_range(0, replay::forever);
        for (const double speed : {1.0, -1.0}) {
            player.set_speed(speed);
            for (int frame = 0; frame < 100; ++frame) player.advance(0.05);
            EXPECT_TRUE(player.finished());
        }
    }
}

TEST_F(Damaged, WhatIsNotAReplayIsRefusedFromItsFirstBytes) {
    const BufferStore other(replay::Bytes(1'000'000, std::byte{'x'}));
    EXPECT_EQ(Reader::open(other).error().message, "buffer: it is not a replay");
    EXPECT_LE(other.bytes_read, forge::preamble_size);
    EXPECT_EQ(Reader::open(BufferStore()).error().fault, Fault::not_a_replay);
}

TEST_F(Damaged, ANewerFormatSaysToUpdate) {
    BufferStore store(whole);
    forge::put(store.bytes, 8, replay::format_version + 1);
    forge::seal(store.bytes);
    EXPECT_EQ(store.info().error().fault, Fault::newer_format);
    EXPECT_THAT(Reader::open(store).error().message, HasSubstr("update"));
}

std::string varint(std::uint64_t value) {
    return value < 0x80 ? std::string(1, static_cast<char>(value))
                        : static_cast<char>(value | 0x80U) + varint(value >> 7U);
}

std::string stored(const std::string& plain) {
    return varint(plain.size()) + varint(plain.size()) + plain;
}

/// A nameless node up to its capacity or its count of children.
std::string node(schema::Kind kind, std::uint64_t count) {
    return std::string{'\0', static_cast<char>(kind)} + std::string(9, '\0') + varint(count);
}

TEST_F(Damaged, SizesPastTheLimitsAreRefusedBeforeTheyAreAllocated) {
    using schema::Kind;
    BufferStore store(whole);
    forge::put(store.bytes, record('S').offset + 4, UINT32_MAX);
    forge::seal_head(store.bytes, record('S').offset);
    EXPECT_EQ(Reader::open(store).error().fault, Fault::past_limits);

    std::string deep;
    for (int i = 0; i < 10'000; ++i) deep += node(Kind::structure, 1);
    const std::string vast =
        node(Kind::array, 1 << 19) + node(Kind::list, 1 << 19) + node(Kind::structure, 0);
    EXPECT_THAT(refusal('S', varint(1ULL << 40U) + varint(0)).message,
                HasSubstr("bytes unpacked, past the limit"));
    EXPECT_THAT(refusal('S', stored(deep)).message, HasSubstr("limit of 16 levels"));
    EXPECT_THAT(refusal('S', stored(vast)).message, HasSubstr("limit of 1048576 cells"));
    EXPECT_THAT(refusal('S', stored(node(Kind::text, UINT64_MAX))).message,
                HasSubstr("limit of 1048576 cells"));
    EXPECT_THAT(refusal('I', stored(varint(0) + varint(1 << 30))).message,
                HasSubstr("markers, past the limit"));
    EXPECT_THAT(refusal('I', stored(std::string(3, '\0') + varint(1 << 30))).message,
                HasSubstr("chunks, past the limit"));
}

TEST_F(Damaged, ForgedChecksumsNeverGiveAProgramAnInvalidState) {
    const replay::Schemas types = schemas();
    std::mt19937 random(3);
    for (int i = 0; i < 300; ++i) {
        BufferStore store(whole);
        store.bytes[header_end + random() % (whole.size() - header_end)] = static_cast<std::byte>(random());
        forge::seal(store.bytes);
        replay::Result<Reader> reader = Reader::open(store, types);
        if (!reader) continue;
        ASSERT_TRUE(reader->for_each(0, replay::forever, [&](const replay::Frame& frame) {
            EXPECT_FALSE(types.state.validate(frame.state));
            EXPECT_FALSE(types.roster.validate(reader->roster(frame.tick)));
            return true;
        }));
    }
}

}  // namespace
}  // namespace arena
