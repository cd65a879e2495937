#include <fmt/format.h>

#include <chrono>
#include <optional>
#include <thread>
#include <utility>

#include <replay/file_store.hpp>

#include "app/commands/headless_online.hpp"
#include "catalog/catalog.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "hub_api/servers/finding.hpp"
#include "match/recording.hpp"
#include "net/bot_player.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

/// Twice the rate of datagrams, so that one late wake-up delays none.
constexpr std::chrono::microseconds bot_frame{1'000'000 / 120};

std::string bot_result_json(const net::BotPlayer& bot, bool relayed) {
    const net::OnlineMatch& match = *bot.match();
    const Rules& rules = match.rules();
    const net::Statistics& statistics = bot.statistics();
    return fmt::format(
        R"({{"game":{},"seat":{},"ticks":{},"hash":"{:016x}","score":[{}],"rtt_ms":{:.1f},"late_inputs":{:.5f},)"
        R"("correction_m":{{"p50":{:.4f},"p99":{:.4f}}},"resyncs":{},"bytes_sent":{},"bytes_received":{},"relayed":{}}})"
        "\n",
        cli::json_string(rules.info().name),
        match.seat() == net::no_seat ? "null" : fmt::to_string(match.seat()), match.confirmed_tick(),
        rules.schemas().state.hash(match.confirmed().data()),
        fmt::join(rules.outcome(match.confirmed()).score, ","), statistics.traffic.rtt_s * 1000,
        bot.late_share(), bot.correction_m(0.5), bot.correction_m(0.99), statistics.prediction.resyncs,
        statistics.traffic.bytes_sent, statistics.traffic.bytes_received, relayed);
}

std::string bot_result_lines(const net::BotPlayer& bot, bool relayed) {
    const net::OnlineMatch& match = *bot.match();
    const Rules& rules = match.rules();
    return fmt::format(
        "{}: {} (hash {:016x})\nRound trip {:.0f} ms{}; {:.2f}% of inputs late; corrections {:.1f} cm at the "
        "median and "
        "{:.1f} cm at p99\n",
        rules.info().title, fmt::join(rules.outcome(match.confirmed()).score, " to "),
        rules.schemas().state.hash(match.confirmed().data()), bot.statistics().traffic.rtt_s * 1000,
        relayed ? ", through the hub's relay" : "", bot.late_share() * 100, bot.correction_m(0.5) * 100,
        bot.correction_m(0.99) * 100);
}

/// Follows a bot's matches until it has seen one being played.
class BotWitness {
public:
    explicit BotWitness(std::filesystem::path record) : record_(std::move(record)) {}

    void see(const net::OnlineMatch& match, const match::Tick& tick) {
        // One who comes during the results is sent a match that is over, and waits for the next.
        if (!saw_play_ && match.finished()) return;
        if (!std::exchange(saw_play_, true) && !record_.empty()) begin_recording(match);
        saw_end_ = match.finished();
        if (recording_) recording_->add(tick);
    }

    bool saw_end() const { return saw_end_; }

    /// For a match that was called off.
    void forget() {
        saw_play_ = false;
        recording_.reset();
    }

    /// Throws an Error if the recording failed.
    void finish() {
        if (!recording_) return;
        recording_->finish();
        if (const std::optional<std::string> problem = recording_->take_problem())
            throw Error("{}", *problem);
    }

private:
    void begin_recording(const net::OnlineMatch& match) {
        replay::FileStore file(record_);
        replay::Tags tags;
        if (match.seat() != net::no_seat) tags.emplace(match::tags::seat, fmt::to_string(match.seat()));
        recording_.emplace(match.rules(), match.setup(), std::vector<replay::Store*>{&file}, tags);
    }

    std::filesystem::path record_;
    std::optional<match::Recording> recording_;
    bool saw_play_ = false;
    bool saw_end_ = false;
};

}  // namespace

void join_as_bot(const std::string& address, const std::optional<hub_api::Url>& hub,
                 const net::JoinOptions& options, const std::filesystem::path& record, bool json) {
    BotWitness witness(record);
    const net::Destination destination = hub_api::find_destination(address, hub);
    net::Client client(catalog::games(), net::Identity::of_player(), destination, options);
    net::BotPlayer bot(client, Skill::pro);
    bot.on_match = [&](net::OnlineMatch& match) {
        if (witness.saw_end()) return;
        witness.forget();
        match.on_tick = [&](const match::Tick& tick) { witness.see(match, tick); };
    };

    for (bot.update(net::now_s()); !witness.saw_end(); bot.update(net::now_s())) {
        if (client.ending()) throw Error("{}: {}", printable(address), client.ending()->message);
        if (cli::stop_requested()) return cli::warn("stopped early by a signal");
        std::this_thread::sleep_for(bot_frame);
    }
    const bool relayed = destination.introduction && client.address() == destination.introduction->rendezvous;
    cli::print(json ? bot_result_json(bot, relayed) : bot_result_lines(bot, relayed));
    witness.finish();
}

}  // namespace recess::app
