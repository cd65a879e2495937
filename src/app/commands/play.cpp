#include <optional>

#include "app/client/client.hpp"
#include "app/commands/commands.hpp"
#include "app/front/front.hpp"
#include "app/replays/stores.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/trace.hpp"

namespace recess::app {

void main_menu(const DisplayOptions& display) {
    Client client(display, Purpose::play);
    open_main_menu(client);
    client.run();
}

void play(const Rules& rules, const MatchOptions& options, const DisplayOptions& display,
          const std::filesystem::path& trace, const std::filesystem::path& record) {
    rules.make_setup(options);  // A bad option should not flash a window first.
    std::optional<TraceFile> trace_file;
    if (!trace.empty()) trace_file.emplace(trace);
    if (!record.empty()) check_recordable(record, trace);

    Client client(display, Purpose::play);
    auto screen = std::make_unique<BotMatchScreen>(client, rules, options, ReplayOptions{.file = record});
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
