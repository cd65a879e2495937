#include "hub_api/boards/claim.hpp"

#include <algorithm>
#include <cstring>

#include <replay/unpacked_size.hpp>

#include "core/text.hpp"
#include "match/recording.hpp"
#include "match/rerun.hpp"

namespace recess::hub_api {
namespace {

constexpr std::uint64_t most_unpacked_bytes = 8 << 20;

/// A replay that is already in memory.
class HeldReplay final : public replay::ByteStore {
public:
    explicit HeldReplay(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    std::string name() const override { return "the replay"; }
    replay::Result<std::unique_ptr<replay::ByteSink>> create_bytes() override {
        return replay::Error{replay::Fault::misuse, "it can only be read"};
    }
    replay::Result<std::unique_ptr<replay::ByteSource>> open_bytes() const override {
        return {std::make_unique<Window>(bytes_)};
    }

private:
    struct Window final : replay::ByteSource {
        explicit Window(std::span<const std::uint8_t> held) : bytes(held) {}

        std::uint64_t size() const override { return bytes.size(); }
        replay::Status read(std::uint64_t offset, std::span<std::byte> out) override {
            std::ranges::copy(std::as_bytes(bytes.subspan(offset, out.size())), out.begin());
            return {};
        }

        std::span<const std::uint8_t> bytes;
    };

    std::span<const std::uint8_t> bytes_;
};

template <class T>
T readable(replay::Result<T> result) {
    if (!result) throw Refusal(Status::unprocessable, "{}", printable(result.error().message));
    return std::move(*result);
}

replay::Reader open_sent(const Rules& rules, std::span<const std::uint8_t> bytes) {
    if (bytes.size() > most_replay_bytes)
        throw Refusal(Status::too_large, "a replay may have {} bytes, not {}", most_replay_bytes,
                      bytes.size());
    const HeldReplay store(bytes);
    if (const std::uint64_t size = readable(replay::unpacked_size(store)); size > most_unpacked_bytes)
        throw Refusal(Status::too_large, "a replay may unpack to {} bytes, not {}", most_unpacked_bytes,
                      size);
    return readable(replay::Reader::open(store, match::replay_schemas(rules)));
}

void check_recording(const Rules& rules, const replay::Reader& reader) {
    const replay::Info& info = reader.info();
    if (info.game != rules.info().name)
        throw Refusal(Status::unprocessable, "it is not a replay of {}", rules.info().title);
    if (!match::tag_of(info, match::tags::speed).empty() || info.tick_rate != rules.info().tick_rate)
        throw Refusal(Status::unprocessable, "it was played at an altered game speed");
    if (const std::optional<std::string> why = match::why_no_rerun(rules, reader))
        throw Refusal(Status::unprocessable, "{}", *why);
    if (reader.stored_schemas() != match::replay_schemas(rules))
        throw Refusal(Status::unprocessable, "it was made with another schema");
    if (!info.complete || info.first_tick != 1 || info.frames != info.last_tick)
        throw Refusal(Status::unprocessable, "it is not a whole run");
}

void check_seat(replay::Reader& reader) {
    std::vector<replay::Tick> ticks = reader.roster_ticks();
    ticks.push_back(reader.info().first_tick);
    for (const replay::Tick tick : ticks) {
        Roster roster;
        std::memcpy(&roster, reader.roster(tick), sizeof roster);
        if (roster.seats.empty() || roster.seats[0].bot)
            throw Refusal(Status::unprocessable, "a bot had the seat");
    }
}

}  // namespace

Claim read_claim(const catalog::Board& board, const PlayerKey& key, std::span<const std::uint8_t> replay,
                 std::int64_t today) {
    const Contest& contest = board.contest;
    const schema::Schema& setups = board.rules->schemas().setup;
    replay::Reader reader = open_sent(*board.rules, replay);
    check_recording(*board.rules, reader);
    check_seat(reader);
    if (contest.key_in(Value(reader.setup(), setups.size())) != key)
        throw Refusal(Status::forbidden, "it is someone else's replay");
    for (std::int64_t day = today; day >= today - (contest.daily ? 1 : 0); --day) {
        Value official = contest.official_setup(key, day);
        if (setups.root().equal(official.data(), reader.setup()))
            return {std::move(reader), std::move(official), day};
    }
    throw Refusal(Status::unprocessable, "the setup is not the official one, which is {}", contest.terms);
}

int score_of_run(const catalog::Board& board, const Value& last_state) {
    if (!board.rules->finished(last_state)) throw Refusal(Status::unprocessable, "it is not a whole run");
    if (const std::optional<int> score = board.contest.score(last_state)) return *score;
    throw Refusal(Status::unprocessable, "it earned no score");
}

}  // namespace recess::hub_api
