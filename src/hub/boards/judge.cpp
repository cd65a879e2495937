#include "hub/boards/judge.hpp"

#include <iterator>
#include <utility>

#include "hub/http/message.hpp"
#include "hub_api/boards/claim.hpp"
#include "match/replay_errors.hpp"
#include "match/rerun.hpp"
#include "net/time.hpp"
#include "net/transport/crypto.hpp"

namespace recess::hub {
namespace {

/// Knows a run by its deeds and the ticks between them. A late start, and inputs that change nothing, leave
/// those as they were.
class RunPrint {
public:
    explicit RunPrint(const catalog::Board& board) : board_(board) {}

    void add(replay::Tick tick, const match::Follower& follower) {
        const std::uint64_t input = board_.rules->schemas().input.hash(follower.inputs()[0]);
        if (std::exchange(last_input_, input) != input)
            fmt::format_to(std::back_inserter(inputs_), "{}:{} ", tick, input);
        for (std::size_t i = 0; i < follower.events().size(); ++i) {
            const std::optional<int> deed = board_.contest.deed(follower.events()[i]);
            if (!deed) continue;
            fmt::format_to(std::back_inserter(deeds_), "{}:{} ", deed_count_++ == 0 ? 0 : tick - last_deed_,
                           *deed);
            last_deed_ = tick;
        }
    }

    /// Two players may well share a few deeds by chance, so a run of so few goes by its very inputs.
    std::string text(std::string_view course) const {
        constexpr int fewest_deeds = 5;
        const std::string& run = deed_count_ >= fewest_deeds ? deeds_ : inputs_;
        return net::key_text(net::digest({net::bytes_of(course), net::bytes_of(run)}));
    }

private:
    const catalog::Board& board_;
    std::string deeds_;
    std::string inputs_;
    int deed_count_ = 0;
    replay::Tick last_deed_ = 0;
    std::uint64_t last_input_ = 0;
};

/// The game's own bots, each for as long as it does what the seat did, since a roster's word proves nothing.
class BotSuspects {
public:
    BotSuspects(const Rules& rules, const Value& setup)
        : rules_(rules),
          setup_(setup),
          before_(rules.start(setup)),
          wanted_(rules.schemas().input.size(), max_seats) {
        rules.last_inputs(before_, wanted_);
        for (const Skill skill : {Skill::rookie, Skill::pro, Skill::legend})
            bots_.push_back(rules.make_bot(setup, 0, skill));
    }

    void add(const match::Follower& follower) {
        if (bots_.empty()) return;
        const schema::Schema& input = rules_.schemas().input;
        std::erase_if(bots_, [&](const std::unique_ptr<Bot>& bot) {
            bot->think(setup_, before_, wanted_[0]);
            input.quantise(wanted_[0]);
            return !input.root().equal(wanted_[0], follower.inputs()[0]);
        });
        before_ = follower.state();
    }

    bool any_left() const { return !bots_.empty(); }

private:
    const Rules& rules_;
    const Value& setup_;
    Value before_;
    Values wanted_;
    std::vector<std::unique_ptr<Bot>> bots_;
};

void follow_tick(match::Follower& follower, replay::Reader& reader, replay::Tick tick) {
    try {
        follower.follow(match::or_throw(reader.frame(tick)));
    } catch (const Error& error) {
        throw Refusal(Status::unprocessable, "{}", error.what());
    }
}

}  // namespace

ProvedRun prove_run(const catalog::Board& board, const PlayerKey& key, std::span<const std::uint8_t> replay,
                    std::int64_t today, double limit_s) {
    const double deadline_s = net::now_s() + limit_s;
    const Rules& rules = *board.rules;
    hub_api::Claim claim = hub_api::read_claim(board, key, replay, today);
    match::Follower follower(rules, claim.setup);
    RunPrint print(board);
    BotSuspects suspects(rules, claim.setup);
    for (replay::Tick tick = 1; tick <= claim.reader.info().last_tick; ++tick) {
        if (rules.finished(follower.state()))
            throw Refusal(Status::unprocessable, "it goes on after the run is over");
        if (net::now_s() > deadline_s)
            throw Refusal(Status::unprocessable, "it takes more than {} s to re-run", limit_s);
        follow_tick(follower, claim.reader, tick);
        print.add(tick, follower);
        suspects.add(follower);
    }
    const int score = hub_api::score_of_run(board, follower.state());
    if (suspects.any_left())
        throw Refusal(Status::unprocessable, "its inputs are those of the game's own bot");
    const std::string course =
        fmt::format("{} {} {} ", board.name, rules.info().version, board.contest.daily ? claim.day : 0);
    return {score, claim.day, print.text(course)};
}

}  // namespace recess::hub
