#include <fmt/format.h>

#include "app/command_line/parts.hpp"
#include "app/commands/trail_export.hpp"
#include "app/commands/trail_inspect.hpp"
#include "app/option_values.hpp"
#include "app/trail/edit_command.hpp"
#include "cli/option_values.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::app::command_line {
namespace {

void add_level_options(CLI::App& command, MatchOptions& match) {
    add_value(command, "--seed", "N", "Which of the walk's levels (default: 1, or a shared level's own)",
              [&match](const std::string& text) {
                  match.seed = cli::parse_seed(text);
                  match.seed_chosen = true;
              });
    cli::add_game_options(command, match, trail::level_options, "Level");
}

void add_trail_export(CLI::App& trail, Arguments& arguments) {
    CLI::App& command = add_command(trail, "export", "Write a level as JSON or OBJ, for use in other games",
                                    "  recess trail export walk.gpx --seed 7 --out level.obj");
    add_text(command, "FILE", "", "A track, a shared level, or the name of a trail that comes with the game",
             arguments.track)
        ->required();
    add_text(command, "--out", "LEVEL.json|LEVEL.obj", "Where to write it", arguments.out)->required();
    add_level_options(command, arguments.match);
    command.callback([&] { trail_export(arguments.track, arguments.match, arguments.out); });
}

void add_capture(CLI::App& trail, CaptureArguments& capture, DisplayOptions& display) {
    CLI::App& command =
        add_command(trail, "capture", "Show a QR code for phones, and keep the walks that they send",
                    "  recess trail capture\n"
                    "  recess trail capture --window 1280x720");
    add_value(command, "--bind", "ADDRESS", "The address to listen on (default: all of IPv4)",
              [&](const std::string& text) { capture.bind = parse_bind(text, 0); });
    add_value(command, "--port", "P", "The TCP port, or 0 for any (default: 27280, if it is free)",
              [&](const std::string& text) {
                  capture.port = cli::whole_number<std::uint16_t>("--port", text, 0, UINT16_MAX);
              });
    add_display_options(command, display, quality_as_set);
    CLI::Option* window =
        command.get_option("--window")
            ->description("Open the game's gallery at this size, in place of the terminal's");
    command.add_flag("--json", capture.json, "Print the link, and then each walk, as one JSON object")
        ->excludes(window);
    command.callback(
        [&, window] { *window ? capture_in_window(capture, display) : capture_in_terminal(capture); });
}

void add_trail_edit(CLI::App& trail, Arguments& arguments) {
    CLI::App& edit = add_command(trail, "edit", "Change a trail in 3D, or make a new one",
                                 "  recess trail edit\n"
                                 "  recess trail edit walk.gpx");
    add_text(edit, "FILE", "", "A track or a shipped trail; a recording is never written over",
             arguments.track);
    add_display_options(edit, arguments.display, quality_as_set);
    edit.callback([&] { edit_trail(arguments.track, arguments.display); });
}

}  // namespace

void add_trail(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view inspecting = "  recess trail inspect walk.gpx --seed 7 --json";
    CLI::App& trail = add_command(program, "trail", "Make a level from a walk", inspecting);
    trail.require_subcommand(1);

    CLI::App& inspect =
        add_command(trail, "inspect", "Say what a track holds, and what level it makes", inspecting);
    add_text(inspect, "FILE", "", "GPX, KML, KMZ, TCX, GeoJSON, FIT, NMEA, CSV, JSON, zip or gzip",
             arguments.track)
        ->required();
    add_level_options(inspect, arguments.match);
    inspect.add_flag("--json", arguments.json, "Print one JSON object");
    inspect.callback([&] { trail_inspect(arguments.track, arguments.match, arguments.json); });
    add_capture(trail, arguments.capture, arguments.display);
    add_trail_export(trail, arguments);
    add_trail_edit(trail, arguments);
}

}  // namespace recess::app::command_line
