#include <cstring>
#include <limits>

#include "net/transport/stream.hpp"
#include "net/wire/input_codec.hpp"
#include "net/wire/pack.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

TEST(Bits, NumbersHaveTheDocumentedCodes) {
    Buffer bytes;
    BitWriter out(bytes);
    out.number(0);          // 1
    out.number(2);          // 0 1 1
    out.signed_number(-1);  // 0 1 0
    out.bits(0b101, 3);
    EXPECT_THAT(bytes, testing::ElementsAre(0b1'010'110'1, 0b10));
}

TEST(Bits, ExtremesComeBackAndReadingPastTheEndFails) {
    Buffer bytes;
    BitWriter out(bytes);
    out.number(std::numeric_limits<std::uint32_t>::max());
    out.signed_number(std::numeric_limits<std::int32_t>::min());
    out.bits(0x0123'4567'89AB'CDEF, 64);
    BitReader in(bytes);
    EXPECT_EQ(in.number(), std::numeric_limits<std::uint32_t>::max());
    EXPECT_EQ(in.signed_number(), std::numeric_limits<std::int32_t>::min());
    EXPECT_EQ(in.bits(64), 0x0123'4567'89AB'CDEFU);
    EXPECT_TRUE(in.ok());
    EXPECT_EQ(in.bits(8), 0U);
    EXPECT_FALSE(in.ok());
}

/// If these bytes change, `protocol_version` must too.
TEST(Wire, TheLayoutOfVersionTwoIsPinned) {
    ASSERT_EQ(protocol_version, 2);
    const Buffer query = write_greeting(Query{0});
    EXPECT_EQ(query.size(), 256U);
    EXPECT_THAT(Buffer(query.begin(), query.begin() + 6),
                testing::ElementsAre('R', 'E', 'C', 'S', 2, 0b00'100));

    Buffer idle;
    write_datagram({.echo = 0x1234, .held_ms = 7}, idle);
    EXPECT_THAT(idle, testing::ElementsAre(0x34, 0x12, 7, 0b00'11'000));
}

TEST(Wire, EveryGamesSetupStatesAndInputsComeBackExactly) {
    const auto expect_round_trip = [](const schema::Schema& schema, const Value& value) {
        Buffer bytes;
        BitWriter out(bytes);
        pack(schema, value.data(), out);
        Value back(schema.defaults().data(), schema.size());
        BitReader in(bytes);
        ASSERT_TRUE(unpack(schema, in, back.data()));
        EXPECT_EQ(schema.hash(back.data()), schema.hash(value.data()));
        BitReader cut(Bytes(bytes).first(bytes.size() - 1));
        EXPECT_FALSE(unpack(schema, cut, back.data()));
    };
    for (const Rules* rules : catalog::games()) {
        SCOPED_TRACE(rules->info().name);
        match::Match match(*rules, MatchOptions{});
        expect_round_trip(rules->schemas().setup, match.setup());
        const InputCodec codec(*rules);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `read` writes to it, through a void*.
        Value before = codec.neutral();
        Values inputs(before.size(), max_seats);
        while (match.ticks() < 3000) {
            match.tick();
            if (match.ticks() % 50 == 0) expect_round_trip(rules->schemas().state, match.state());
            rules->last_inputs(match.state(), inputs);
            Buffer bytes;
            BitWriter out(bytes);
            codec.write(before.data(), inputs[0], out);
            BitReader in(bytes);
            codec.read(in, before.data());
            ASSERT_TRUE(rules->schemas().input.root().equal(before.data(), inputs[0]));
        }
    }
}

TEST(Wire, TheFullestDatagramsStayUnder1200Bytes) {
    Network network(hoops_host("1"));
    for (int i = 0; i < max_members - 2; ++i)
        network.add({.options = {.name = std::string(32, 'n'), .spectate = i >= 6}});
    Visitor& listener = network.visitors.front();
    std::size_t largest = 0;
    listener.relay.tap = [&](Buffer& bytes, bool) {
        EXPECT_FALSE(bytes.empty());  // As one that is too long would be.
        largest = std::max(largest, bytes.size());
    };
    network.run(0.5);
    network.host->start();
    ASSERT_TRUE(network.run_until_playing());
    for (Visitor& visitor : network.visitors) {
        visitor.on_frame = [&] { visitor.client.send_voice(Buffer(max_voice_bytes), Audience::all); };
        visitor.client.say(std::string(max_chat_bytes, 'x'), Audience::all);
    }
    for (const double loss : {1.0, 0.0}) {
        listener.relay.impairment.loss = loss;
        network.run(1);
    }
    EXPECT_GT(largest, 800U);
    EXPECT_LT(largest, 1200U);
    EXPECT_GT(listener.bot.match()->confirmed_tick(), network.host->statistics().ticks - 10);
}

TEST(Stream, MessagesArriveWholeOnceAndInOrderPastTheWrapOfChunkNumbers) {
    Random random;
    StreamSender sender;
    StreamReceiver receiver(4096);
    std::vector<Buffer> sent;
    for (int i = 0; i < 70'000; ++i) {
        sent.emplace_back(i % 1000 == 0 ? 4096 : random.below(4), static_cast<std::uint8_t>(i));
        sender.send(sent.back());
    }
    std::vector<Buffer> received;
    ChunkAck stale;
    for (int round = 0; sender.backlog() > 0 && round < 1'000'000; ++round) {
        for (const Chunk& chunk : sender.take_due(round, 3)) {
            for (int copies = random.below(3); copies > 0; --copies)
                ASSERT_TRUE(receiver.receive(chunk, received));
        }
        sender.acknowledge(random.chance(0.3F) ? stale : receiver.ack());
        if (random.chance(0.3F)) stale = receiver.ack();
    }
    EXPECT_TRUE(received == sent);
}

}  // namespace
}  // namespace recess::net
