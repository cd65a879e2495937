#include "app/scenes/screen_scenes.hpp"

#include <algorithm>
#include <iterator>

#include "app/capture/capture_scenes.hpp"
#include "app/challenges/scenes.hpp"
#include "app/client/presentations.hpp"
#include "app/courts/court_scenes.hpp"
#include "app/front/front.hpp"
#include "app/front/locker_panel.hpp"
#include "app/front/logo.hpp"
#include "app/front/play_panel.hpp"
#include "app/front/playground/playground.hpp"
#include "app/gaze/eye_tracking.hpp"
#include "app/gaze/scenes.hpp"
#include "app/hub/boards/scenes.hpp"
#include "app/hub/quick_play/scenes.hpp"
#include "app/league/scenes.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/profile/careers.hpp"
#include "app/profile/scenes.hpp"
#include "app/replays/scenes.hpp"
#include "app/scenes/online_scenes.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/screens/controls_menu.hpp"
#include "app/screens/pause_menu.hpp"
#include "app/screens/settings_menu.hpp"
#include "app/trail/scenes.hpp"
#include "app/two_players/join_panel.hpp"
#include "catalog/catalog.hpp"

namespace recess::app {
namespace {

using view::Corner;

/// A panel, made of the client and `arguments`, at its corner of the playground.
template <class SomePanel, class... Arguments>
auto panel_at(Corner corner, Arguments... arguments) {
    return [=](Client& client) {
        show_at_corner(client, corner, std::make_unique<SomePanel>(client, arguments...));
    };
}

/// Draws what `draw` does, and takes no input.
class Still final : public Screen {
public:
    explicit Still(std::function<void(float delta_s)> draw) : draw_(std::move(draw)) {}
    void run(float delta_s) override { draw_(delta_s); }

private:
    std::function<void(float delta_s)> draw_;
};

void stage_splash(Client& client) {
    client.screens.reset(std::make_unique<Still>([&](float) { draw_splash(client.canvas); }));
}

void stage_first_run(Client& client) {
    client.settings.tutorial_offered = false;
    show_main_menu(client);
}

void stage_large_interface(Client& client) {
    client.settings.interface_scale = 1.25F;
    stage_first_run(client);
}

float first_big_moment_s(const Rules& rules, std::uint32_t seed) {
    constexpr float least_weight = 0.7F;
    match::Match rehearsal(rules, {.seed = seed});
    for (bool seen = false; !seen && !rehearsal.finished();) {
        rehearsal.tick();
        const match::Tick& tick = rehearsal.last_tick();
        for (std::size_t i = 0; i < tick.events.size(); ++i) {
            seen = seen || rules.highlight(tick.events[i]).value_or(Highlight{}).weight >= least_weight;
        }
    }
    return static_cast<float>(rehearsal.ticks()) / static_cast<float>(rules.info().tick_rate);
}

/// The bots on the court are about to score.
void stage_play(Client& client) {
    constexpr float build_up_s = 1.25F;
    const Rules& rules = *catalog::games().front();
    client.kept<Playground>().restart(1, first_big_moment_s(rules, 1) - build_up_s);
    show_at_corner(client, Corner::court, std::make_unique<PlayPanel>(client, &rules));
}

void stage_two_players(Client& client) {
    show_at_corner(client, Corner::ring,
                   std::make_unique<JoinPanel>(client, catalog::game("duel"), MatchOptions{}));
}

void stage_pad_keyboard(Client& client) {
    client.settings.name = "Zoë Ζωή Зоя";
    client.settings.look = 6;
    show_at_corner(client, Corner::lockers, std::make_unique<LockerPanel>(client));
    for (const input::Pad button : {input::Pad::up, input::Pad::up, input::Pad::south}) {
        client.devices.press(button);
        client.devices.release(button);
        client.compose_frame(0, Drawn::no);
        client.devices.begin_frame();
        client.compose_frame(0, Drawn::no);
    }
}

/// With no panel.
auto view_of(Corner corner) {
    return [corner](Client& client) {
        client.kept<Playground>().cut_to(corner);
        client.screens.reset(
            std::make_unique<Still>([&](float delta_s) { client.kept<Playground>().show(0, delta_s); }));
    };
}

void stage_pause(Client& client) {
    auto match = std::make_unique<BotMatchScreen>(client, *catalog::games().front(), MatchOptions{.seed = 1});
    match->live().skip(4);
    auto pause = std::make_unique<PauseMenu>(client, *match);
    client.screens.reset(std::move(match));
    client.screens.push(std::move(pause));
}

/// A game's tutorial or practice, after some presses of "next".
auto lesson_at(view::MakeLesson view::Presentation::*kind, int skips, std::string_view game = "hoops") {
    return [=](Client& client) {
        const Rules& rules = catalog::game(game);
        std::unique_ptr<view::Lesson> lesson = (presentation_of(rules).*kind)(rules, {});
        for (int skip = 0; skip < skips; ++skip) lesson = lesson->next();
        client.screens.reset(std::make_unique<LessonScreen>(client, std::move(lesson)));
    };
}

}  // namespace

std::vector<ScreenScene> screen_scenes() {
    std::vector<ScreenScene> scenes{
        {"splash", stage_splash},
        {"menu", show_main_menu},
        {"menu-first-run", stage_first_run},
        {"menu-large", stage_large_interface},
        {"menu-arrival", open_main_menu},
        {"play", stage_play},
        {"play-duel", panel_at<PlayPanel>(Corner::ring, &catalog::game("duel"))},
        {"play-duel-two-players", stage_two_players},
        {"play-orbit", panel_at<PlayPanel>(Corner::rocket, &catalog::game("orbit"))},
        {"locker", panel_at<LockerPanel>(Corner::lockers)},
        {"locker-keyboard", stage_pad_keyboard},
        {"playground-trail-head", view_of(Corner::trail_head)},
        {"playground-rocket", view_of(Corner::rocket)},
        {"playground-clubhouse", view_of(Corner::clubhouse)},
        {"playground-cinema", view_of(Corner::cinema)},
        {"playground-workshop", view_of(Corner::workshop)},
        {"settings", panel_at<SettingsMenu>(Corner::workshop)},
        {"settings-picture", panel_at<SettingsMenu>(Corner::workshop, SettingsMenu::Tab::picture)},
        {"settings-sound", panel_at<SettingsMenu>(Corner::workshop, SettingsMenu::Tab::sound)},
        {"settings-comfort", panel_at<SettingsMenu>(Corner::workshop, SettingsMenu::Tab::comfort)},
        {"settings-game", panel_at<SettingsMenu>(Corner::workshop, SettingsMenu::Tab::game)},
        {"settings-keys", panel_at<ControlsMenu>(Corner::workshop)},
        {"pause", stage_pause},
        {"replays", stage_replay_list},
        {"theatre", stage_theatre},
        {"instant-replay", stage_instant_replay},
        {"slow-motion", stage_slow_motion},
        {"killcam", stage_killcam},
        {"tutorial", lesson_at(&view::Presentation::make_tutorial, 0)},
        {"tutorial-steal", lesson_at(&view::Presentation::make_tutorial, 6)},
        {"tutorial-end", lesson_at(&view::Presentation::make_tutorial, 8)},
        {"practice", lesson_at(&view::Presentation::make_practice, 0)},
        {"duel-tutorial", lesson_at(&view::Presentation::make_tutorial, 2, "duel")},
        {"duel-practice", lesson_at(&view::Presentation::make_practice, 1, "duel")},
        {"orbit-tutorial", lesson_at(&view::Presentation::make_tutorial, 0, "orbit")},
        {"orbit-tutorial-slingshot", lesson_at(&view::Presentation::make_tutorial, 3, "orbit")},
    };
    std::ranges::copy(online_scenes(), std::back_inserter(scenes));
    std::ranges::copy(court_screen_scenes(), std::back_inserter(scenes));
    std::ranges::copy(leaderboard_scenes(), std::back_inserter(scenes));
    std::ranges::copy(quick_play_scenes(), std::back_inserter(scenes));
    std::ranges::copy(trail_scenes(), std::back_inserter(scenes));
    std::ranges::copy(challenge_scenes(), std::back_inserter(scenes));
    std::ranges::copy(gaze_scenes(), std::back_inserter(scenes));
    std::ranges::copy(capture_scenes(), std::back_inserter(scenes));
    std::ranges::copy(profile_scenes(), std::back_inserter(scenes));
    std::ranges::copy(league_scenes(), std::back_inserter(scenes));
    return scenes;
}

void show_scene(Client& client, const ScreenScene& scene, Drawn drawn) {
    constexpr int frames = 24;
    constexpr float frame_s = 0.04F;
    client.settings.tutorial_offered = true;
    client.kept<Playground>().restart(1);
    client.kept<EyeTracking>().use({});
    client.kept<Careers>().open({});
    scene.stage(client);
    for (int frame = 1; frame <= frames; ++frame)
        client.compose_frame(frame_s, frame == frames ? drawn : Drawn::no);
}

}  // namespace recess::app
