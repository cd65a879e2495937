#include "app/trail/gallery/actions.hpp"

#include <array>
#include <memory>
#include <utility>

#include "app/capture/capture_panel.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/hub/boards/leaderboard_panel.hpp"
#include "app/panels/icon_tile.hpp"
#include "app/trail/editor/editor.hpp"
#include "app/trail/gallery/bring_panel.hpp"
#include "app/trail/run/run_screen.hpp"
#include "app/trail/store/trails.hpp"
#include "core/error.hpp"

namespace recess::app {

void play_chosen_trail(Client& client) {
    Trails& trails = client.kept<Trails>();
    const TrailLevel& level = trails.level_of(trails.chosen());
    if (!level.problem.empty()) return client.notify(level.problem);
    client.settings.tutorial_offered = true;
    trails.save_settings();
    try {
        client.screens.push(
            std::make_unique<RunScreen>(client, Run{level.course, level.options, trails.chosen().file}));
    } catch (const Error& error) {
        client.notify(error.what());
    }
}

void play_shelved_file(Client& client, const std::filesystem::path& file) {
    Trails& trails = client.kept<Trails>();
    trails.shelf.reload();
    trails.choose(file);
    if (trails.chosen().file != file) return bring_file(client, file);
    play_chosen_trail(client);
}

void open_trail_board(Client& client, std::string_view title) {
    open_leaderboard(client, board_titled(trail_rules(), title), [&client](const catalog::Board& board) {
        const MatchOptions first_level{
            .named = {{std::string(trail::track_option.name), board.contest.name}}};
        try {
            client.screens.push(
                std::make_unique<RunScreen>(client, Run{trail::read_course(first_level), first_level}));
        } catch (const Error& error) {
            client.notify(error.what());
        }
    });
}

FileRequest request_for_walk(Client& client, std::filesystem::path start) {
    static constexpr auto endings =
        std::to_array<std::string_view>({".gpx", ".kml", ".kmz", ".tcx", ".fit", ".geojson", ".json", ".csv",
                                         ".tsv", ".txt", ".nmea", ".log", ".xml", ".zip", ".gz"});
    return {.title = "BRING A FILE",
            .note =
                "A shared level, or a walk from a watch or an app: GPX, KML, TCX, FIT, CSV and more. You can "
                "also drop it on the window.",
            .endings = endings,
            .start = std::move(start),
            .on_pick = [&client](const std::filesystem::path& file) { bring_file(client, file); }};
}

void pick_file_to_bring(Client& client) {
    client.screens.push(std::make_unique<FilePicker>(client, request_for_walk(client)));
}

void bring_file(Client& client, const std::filesystem::path& file) {
    client.screens.push(std::make_unique<BringPanel>(client, file));
}

void making_tiles(Client& client, ui::Menu& menu, const ui::Rect& row) {
    const auto [phone, file, editor] = ui::columns<3>(row);
    if (icon_tile(menu, client.canvas, phone, {"Use a phone", ui::Icon::phone})) {
        client.screens.push(std::make_unique<CapturePanel>(
            client, [&client](const std::filesystem::path& walk) { play_shelved_file(client, walk); }));
    }
    if (icon_tile(menu, client.canvas, file, {"Bring a file", ui::Icon::folder})) pick_file_to_bring(client);
    if (icon_tile(menu, client.canvas, editor, {"Draw a new one", ui::Icon::plus})) {
        client.screens.push(std::make_unique<Editor>(client, new_manuscript(client.kept<Trails>().shelf)));
    }
}

}  // namespace recess::app
