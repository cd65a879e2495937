#include <optional>

#include "app/challenges/challenge_screen.hpp"
#include "app/challenges/heats.hpp"
#include "app/client/client.hpp"
#include "app/commands/commands.hpp"
#include "app/front/front.hpp"
#include "app/front/game_front.hpp"
#include "app/replays/stores.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/trace.hpp"

namespace recess::app {
namespace {

std::unique_ptr<MatchScreen> screen_for(Client& client, const Rules& rules, const MatchOptions& options,
                                        const ReplayOptions& replays) {
    if (const std::optional<hoops::Heat> heat = heat_in(options))
        return std::make_unique<ChallengeScreen>(client, *heat, replays);
    if (const GameFront* front = front_of(rules)) return front->make_match(client, options, replays);
    return std::make_unique<BotMatchScreen>(client, rules, options, replays);
}

}  // namespace

void main_menu(const DisplayOptions& display) {
    Client client(display, Purpose::play);
    open_main_menu(client);
    client.run();
}

void play(const Rules& rules, const MatchOptions& asked, const DisplayOptions& display,
          const std::filesystem::path& trace, const std::filesystem::path& record) {
    const MatchOptions options = with_heat_settled(asked);
    rules.make_setup(options);  // A bad option should not flash a window first.
    std::optional<TraceFile> trace_file;
    if (!trace.empty()) trace_file.emplace(trace);
    if (!record.empty()) check_recordable(record, trace);

    Client client(display, Purpose::play);
    std::unique_ptr<MatchScreen> screen = screen_for(client, rules, options, {.file = record});
    if (trace_file) {
        screen->on_tick = [&](const match::Tick& tick) {
            trace_file->write(rules, tick);
            trace_file->flush();
        };
    }
    client.screens.reset(std::move(screen));
    client.run();
}

}  // namespace recess::app
