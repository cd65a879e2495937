#include "app/replays/scenes.hpp"

#include <algorithm>
#include <utility>

#include <replay/file_store.hpp>
#include <replay/memory_store.hpp>

#include "app/client/live_match.hpp"
#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "app/screens/match_screen.hpp"
#include "catalog/catalog.hpp"
#include "core/folders.hpp"
#include "match/recording.hpp"

namespace recess::app {
namespace {

const Rules& staged_game() {
    return catalog::game("hoops");
}

void record_bots(replay::Store& store, const MatchOptions& options, int seconds,
                 const replay::Tags& tags = {}) {
    match::Match match(staged_game(), options);
    match::Recording recording(match.rules(), match.setup(), {&store}, tags);
    while (match.ticks() < seconds * match.rules().info().tick_rate && !match.finished()) {
        match.tick();
        recording.add(match.last_tick());
    }
}

/// A match among bots with no way out.
class StagedMatch final : public MatchScreen {
public:
    StagedMatch(Client& client, std::unique_ptr<LiveMatch> live) : MatchScreen(client, std::move(live)) {}
    void rematch() override {}
    void leave() override {}
};

/// Runs unseen up to the first stoppage that a highlight begins, or to the end.
void stage_first_stoppage(Client& client) {
    auto screen =
        std::make_unique<StagedMatch>(client, std::make_unique<LiveMatch>(staged_game(), MatchOptions{}));
    bool stopped = false;
    screen->on_tick = [&](const match::Tick& tick) {
        for (std::size_t i = 0; i < tick.events.size(); ++i) {
            stopped |=
                staged_game().highlight(tick.events[i]) && staged_game().stoppage_s(tick.state, -1) > 0;
        }
    };
    while (!stopped && !screen->source().finished()) screen->source().advance(Client::longest_frame_s);
    screen->source().advance(0.8F);
    screen->on_tick = nullptr;
    client.screens.reset(std::move(screen));
}

void run_for(Client& client, int frames) {
    for (int frame = 0; frame < frames; ++frame) client.compose_frame(Client::longest_frame_s);
}

}  // namespace

void stage_replay_list(Client& client) {
    const Library library(user_cache_folder() / "staged-replays");
    for (const LibraryEntry& left_over : library.entries()) Library::remove(left_over);
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
        replay::FileStore file(library.new_file(staged_game().info().name));
        const std::string date = fmt::format("2026-03-{:02}T1{}:2{}:00Z", 20 - seed, seed, seed);
        record_bots(file,
                    {.seed = seed,
                     .named = {{"team-size", std::to_string(3 - seed / 2 % 3)},
                               {"map", seed % 3 == 0 ? "rooftop" : "park"}}},
                    70 + 7 * static_cast<int>(seed), {{std::string(match::tags::date), date}});
    }
    std::vector<LibraryEntry> entries = library.entries();
    library.rename(entries[1], "The comeback");
    library.set_starred(entries[1], true);
    show_at_corner(client, view::Corner::cinema, std::make_unique<ReplayList>(client, library));
}

void stage_theatre(Client& client) {
    constexpr int seconds = 150;
    auto store = std::make_unique<replay::MemoryStore>(seconds);
    record_bots(*store, {}, seconds);
    auto theatre = std::make_unique<Theatre>(client, Showing{std::move(store), "The comeback", {}, [] {}});
    const std::vector<replay::Marker>& markers = theatre->playback().info().markers;
    if (!markers.empty()) theatre->seek(std::ranges::max(markers, {}, &replay::Marker::weight).time - 1.1);
    client.screens.reset(std::move(theatre));
}

void stage_instant_replay(Client& client) {
    stage_first_stoppage(client);
    const input::Control key = client.bound(input::instant_replay_binding).controls[0];
    client.devices.press(key);
    run_for(client, 1);
    client.devices = {};
}

void stage_slow_motion(Client& client) {
    stage_first_stoppage(client);
    run_for(client, 14);
}

void stage_killcam(Client& client) {
    const auto games = catalog::games();
    const Rules& rules = **std::ranges::find_if(
        games, [](const Rules* it) { return presentation_of(*it).find_downfall != nullptr; });
    auto live = std::make_unique<LiveMatch>(rules, MatchOptions{});
    const LiveMatch& played = *live;
    live->seat_person(0, presentation_of(rules).make_controls(live->setup(), 0));
    live->set_away(true);
    auto screen = std::make_unique<StagedMatch>(client, std::move(live));
    while (rules.stoppage_s(played.match().state(), 0) == 0 && !played.finished())
        screen->source().advance(Client::longest_frame_s);
    client.screens.reset(std::move(screen));
    for (int frame = 0; frame < 32; ++frame) client.compose_frame(Client::longest_frame_s, Drawn::no);
}

}  // namespace recess::app
