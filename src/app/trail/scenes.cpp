#include "app/trail/scenes.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "app/files/file_picker.hpp"
#include "app/front/front.hpp"
#include "app/front/play_panel.hpp"
#include "app/online/host_form.hpp"
#include "app/trail/editor/editor.hpp"
#include "app/trail/gallery/actions.hpp"
#include "app/trail/gallery/bring_panel.hpp"
#include "app/trail/gallery/gallery.hpp"
#include "app/trail/gallery/level_settings_panel.hpp"
#include "app/trail/gallery/share_panel.hpp"
#include "app/trail/run/run_screen.hpp"
#include "core/files.hpp"

namespace recess::app {
namespace {

/// A wobbly loop with a bad row in it, as a spreadsheet would save it. It is in the open sea.
std::string staged_walk_csv() {
    constexpr int rows = 400;
    std::string text = "time,latitude,longitude,light\n0,none,none,0\n";
    for (int row = 0; row < rows; ++row) {
        const float turn = 1.75F * pi * static_cast<float>(row) / rows;
        const float degrees = 0.002F * (1 + 0.3F * sine(3 * turn));
        text += fmt::format("{},{:.6f},{:.6f},{:.0f}\n", 4 * row, 10 + double{degrees * cosine(turn)},
                            -30 + double{degrees * sine(turn)}, 2500 + 2400 * sine(2 * turn));
    }
    return text;
}

std::filesystem::path staged_downloads(Client& client) {
    std::filesystem::path folder = client.kept<Trails>().shelf.folder().parent_path() / "Downloads";
    for (const char* name :
         {"Morning walk.csv", "Round the lake.csv", "School run.csv", "Holidays/Beach.csv"}) {
        write_file(folder / name, staged_walk_csv());
    }
    write_file(folder / "Shopping.txt", "Apples\nBread\n");
    return folder;
}

/// A walk of the player's own, and a medal or two.
Trails& staged_trails(Client& client) {
    Trails& trails = client.kept<Trails>();
    trails.settings = {};
    const Walk walk{track::parse_recording(staged_walk_csv(), "walk")};
    trails.shelf.add("Round the lake", kept_text(walk, "Round the lake"));
    const std::span all = trails.shelf.trails();
    for (std::size_t i = 0; i < std::min<std::size_t>(all.size(), 3); ++i) {
        const TrailLevel& level = trails.level_of(all[i]);
        const int ticks = (i == 1   ? level.medals.gold
                           : i == 0 ? level.medals.silver
                                    : level.medals.bronze) -
                          83;
        trails.best_runs.offer(level.key, {ticks, trail::medal_for(level.medals, ticks)}, {});
    }
    trails.choose(all.front().file);
    return trails;
}

void stage_gallery(Client& client) {
    staged_trails(client);
    client.screens.reset(std::make_unique<Gallery>(client));
}

void stage_trail_play(Client& client) {
    staged_trails(client);
    show_at_corner(client, view::Corner::trail_head, std::make_unique<PlayPanel>(client, &trail_rules()));
}

void stage_level_settings(Client& client) {
    stage_gallery(client);
    client.screens.push(std::make_unique<LevelSettingsPanel>(client));
}

void stage_file_picker(Client& client) {
    stage_gallery(client);
    client.screens.push(
        std::make_unique<FilePicker>(client, request_for_walk(client, staged_downloads(client))));
}

auto bringing(const char* name) {
    return [name](Client& client) {
        stage_gallery(client);
        auto panel = std::make_unique<BringPanel>(client, staged_downloads(client) / name);
        panel->wait();
        client.screens.push(std::move(panel));
    };
}

void stage_share(Client& client) {
    stage_gallery(client);
    Trails& trails = client.kept<Trails>();
    client.screens.push(std::make_unique<SharePanel>(client, trails.level_of(trails.chosen()).course));
}

void stage_new_trail(Client& client) {
    client.screens.reset(std::make_unique<Editor>(client, new_manuscript(staged_trails(client).shelf)));
}

void stage_editor(Client& client) {
    client.screens.reset(std::make_unique<Editor>(client, manuscript_of(staged_trails(client).chosen(), {})));
}

/// A bot runs it for the player, on a level of its own so that no other scene's times change.
std::unique_ptr<RunScreen> run_by_bot(Client& client, Skill skill, float seconds) {
    const MatchOptions options{.seed = 7, .skills = {skill}, .seed_chosen = true};
    auto run = std::make_unique<RunScreen>(client, Run{trail::read_course(options), options});
    run->live().set_away(true);
    for (int second = 0; static_cast<float>(second) < seconds && !run->source().finished(); ++second)
        run->live().skip(1);
    return run;
}

constexpr float whole_run_s = 3600;

void stage_results(Client& client) {
    run_by_bot(client, Skill::pro, whole_run_s);
    client.screens.reset(run_by_bot(client, Skill::legend, whole_run_s));
}

void stage_ghost(Client& client) {
    run_by_bot(client, Skill::pro, whole_run_s);
    std::unique_ptr<RunScreen> run = run_by_bot(client, Skill::rookie, 4);
    client.screens.reset(std::move(run));
}

void stage_race_form(Client& client) {
    staged_trails(client);
    show_at_corner(client, view::Corner::clubhouse, std::make_unique<HostForm>(client, &trail_rules()));
}

}  // namespace

std::vector<ScreenScene> trail_scenes() {
    return {{"play-trail", stage_trail_play},
            {"trails", stage_gallery},
            {"trails-settings", stage_level_settings},
            {"trails-file-picker", stage_file_picker},
            {"trails-bring", bringing("Morning walk.csv")},
            {"trails-bring-refused", bringing("Shopping.txt")},
            {"trails-share", stage_share},
            {"trails-editor", stage_editor},
            {"trails-editor-new", stage_new_trail},
            {"trails-ghost", stage_ghost},
            {"trails-results", stage_results},
            {"trails-host", stage_race_form}};
}

}  // namespace recess::app
