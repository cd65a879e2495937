#include "app/command_line.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "app/capture/capture_command.hpp"
#include "app/client/live_match.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/gaze.hpp"
#include "app/commands/headless_online.hpp"
#include "app/commands/online.hpp"
#include "app/commands/queue.hpp"
#include "app/commands/replay.hpp"
#include "app/commands/trail_export.hpp"
#include "app/commands/trail_inspect.hpp"
#include "app/courts/court_command.hpp"
#include "app/option_values.hpp"
#include "app/trail/edit_command.hpp"
#include "cli/arguments.hpp"
#include "cli/option_values.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::app {
namespace {

using cli::add_text;
using cli::add_value;
using cli::parse_count;
using cli::parse_seconds;
using cli::parse_time;

constexpr int most_matches = 1'000'000;
constexpr int most_jobs = 256;

struct ServersArguments {
    std::vector<std::string> addresses;
    std::optional<hub_api::Url> hub;
    bool json = false;
};

/// All that the options can set. Each command reads its own part.
struct Arguments {
    std::string game;
    MatchOptions match;
    DisplayOptions display;
    ServersArguments servers;
    QueueOptions queue;
    SimOptions sim;
    BenchOptions bench;
    ReplayArguments replay;
    CaptureArguments capture;
    HostPlan host;
    Visit visit;
    std::string trace;
    std::string record;
    std::string gaze;
    double seconds = 10;
    std::string scene;
    std::string out;
    std::string track;
    std::string court;
    bool json = false;
};

CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                      std::string_view examples) {
    return *parent.add_subcommand(name, help)->footer(fmt::format("Examples:\n{}", examples));
}

void add_match_options(CLI::App& command, Arguments& arguments, std::string_view default_seed) {
    cli::add_game(command, arguments.game)->required();
    cli::add_match_options(command, arguments.match, default_seed);
}

void add_display_options(CLI::App& command, DisplayOptions& display, std::string_view default_quality) {
    add_value(command, "--window", "WxH", "The size of the picture (default: 1280x720)",
              [&display](const std::string& text) { display.size = parse_window(text); });
    add_value(command, "--quality", "PRESET",
              fmt::format("low, medium or high (default: {})", default_quality),
              [&display](const std::string& text) { display.quality = parse_quality(text); });
}

constexpr std::string_view gaze_sources =
    "mouse, pointer, pupil://HOST[:PORT], opengaze://HOST[:PORT], opentrack://[HOST][:PORT] or a CSV file";

void add_gaze_option(CLI::App& command, DisplayOptions& display) {
    add_value(command, "--gaze", "SOURCE",
              fmt::format("Aim with {} (default: as in the settings)", gaze_sources),
              [&display](const std::string& text) { display.gaze = parse_gaze(text); });
}

constexpr std::string_view quality_by_machine = "high, or low with no graphics card";
constexpr std::string_view trace_help = "Write every tick's state and events, one JSON object a line";
constexpr std::string_view record_help = "Save a replay of the match in this file";

void add_play(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "play", "Go straight into a match against bots",
                                    "  recess play hoops\n"
                                    "  recess play hoops --team-size 1 --skill rookie --minutes 2");
    add_match_options(command, arguments, "a new one");
    add_display_options(command, arguments.display, quality_by_machine);
    add_gaze_option(command, arguments.display);
    add_text(command, "--trace", "FILE", trace_help, arguments.trace);
    add_text(command, "--record", "FILE", record_help, arguments.record);
    command.callback([&] {
        if (command.count("--seed") == 0) arguments.match.seed = fresh_seed();
        play(cli::game_taking(arguments.game, arguments.match), arguments.match, arguments.display,
             arguments.trace, arguments.record);
    });
}

void add_password(CLI::App& command, std::string& password, std::string_view help) {
    add_value(command, "--password", "W", help, [&password](const std::string& text) {
        password = parse_short_text("--password", text, most_password_bytes);
    });
}

void add_name(CLI::App& command, std::string& name, std::string_view help) {
    add_value(command, "--name", "N", help, [&name](const std::string& text) {
        name = parse_short_text("--name", text, net::Name::capacity());
    });
}

CLI::Option* add_hub(CLI::App& command, std::optional<hub_api::Url>& hub, std::string_view help) {
    return add_value(command, "--hub", "URL", help,
                     [&hub](const std::string& text) { hub = hub_api::Url::parse(text); });
}

void add_host(CLI::App& program, Arguments& arguments) {
    CLI::App& command =
        add_command(program, "host", "Open a lobby for other players",
                    "  recess host hoops\n"
                    "  recess host hoops --team-size 2 --password conkers --open-router-port");
    net::HostOptions& options = arguments.host.options;
    add_match_options(command, arguments, "a new one");
    add_name(command, options.name, "What server browsers show (default: after your name)");
    add_password(command, options.password, "What guests must give");
    add_value(command, "--port", "P", "The UDP port, or 0 for any (default: 27250)",
              [&](const std::string& text) {
                  options.bind.port = cli::whole_number<std::uint16_t>("--port", text, 0, UINT16_MAX);
              });
    add_value(command, "--bind", "ADDRESS", "The address to listen on (default: all)",
              [&](const std::string& text) { options.bind = parse_bind(text, options.bind.port); });
    CLI::Option* lan =
        command.add_flag("--lan", options.lan_only, "Ignore everybody outside your own network");
    command
        .add_flag("--open-router-port", arguments.host.open_router_port,
                  "Ask the router, by UPnP, to forward the port")
        ->excludes(lan);
    add_hub(command, arguments.host.hub, "Have this hub list the game")->excludes(lan);
    add_display_options(command, arguments.display, quality_by_machine);
    add_gaze_option(command, arguments.display);
    add_text(command, "--record", "FILE", record_help, arguments.record);
    command.callback([&] {
        if (command.count("--seed") == 0) arguments.match.seed = fresh_seed();
        if (command.count("--name") == 0) options.name.clear();
        options.rotation = {{&cli::game_taking(arguments.game, arguments.match), arguments.match}};
        host_in_window(arguments.host, arguments.display, arguments.record);
    });
}

void add_join(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "join", "Join another player's game, or a server",
                                    "  recess join 192.168.1.20 --name Ada\n"
                                    "  recess join --browse\n"
                                    "  recess join \"Thursday hoops\" --hub hub.example.org\n"
                                    "  recess join 192.168.1.20 --bot --json");
    Visit& visit = arguments.visit;
    CLI::Option* address =
        add_text(command, "HOST[:PORT]", "", "The server's name or address, or an invite", visit.address);
    CLI::Option* browse =
        command.add_flag("--browse")->description("Pick from the server browser instead")->excludes(address);
    add_name(command, visit.name, "What others see (default: the name in your settings)");
    add_password(command, visit.password, "The server's, if it has one");
    add_hub(command, visit.hub, "Go by way of this hub; HOST may then be the name of a server on its list");
    command.add_flag("--spectate", visit.spectate, "Only watch");
    add_display_options(command, arguments.display, quality_by_machine);
    add_gaze_option(command, arguments.display);
    add_text(command, "--record", "FILE", record_help, arguments.record);
    CLI::Option* bot =
        command.add_flag("--bot")->description("Let a bot play one match, with no window")->excludes(browse);
    CLI::Option* json =
        command.add_flag("--json")->description("Print the bot's result as one JSON object")->needs(bot);
    command.callback([&, address, browse, bot, json] {
        if (!*address && !*browse) throw CLI::RequiredError("HOST or --browse");
        if (*bot)
            return join_as_bot(visit.address, visit.hub, join_options({}, visit), arguments.record,
                               json->count() > 0);
        visit.record = arguments.record;
        if (*browse) return browse_in_window(visit, arguments.display);
        join_in_window(visit, arguments.display);
    });
}

void add_queue(CLI::App& program, QueueOptions& options) {
    CLI::App& command =
        add_command(program, "queue", "Let a bot play one match of a hub's Quick Play",
                    "  recess queue hoops --hub hub.example.org --bot\n"
                    "  recess queue orbit --hub 127.0.0.1:27260 --mode 2v2 --ranked --bot --json");
    cli::add_game(command, options.game)->required();
    add_text(command, "--hub", "URL", "The hub's address", options.hub)->required();
    add_text(command, "--mode", "MODE", "Such as 1v1 (default: the hub's first for the game)", options.mode);
    command.add_flag("--ranked", options.ranked, "Play for points, under this user's key");
    add_text(command, "--region", "NAME", "Where the server must be (default: anywhere)", options.region);
    add_text(command, "--maps", "A[,B]", "The maps to prefer", options.maps);
    add_name(command, options.name, "What others and the ladder show (default: Player)");
    command.add_flag("--bot")->description("Let a bot play, with no window")->required();
    command.add_flag("--json", options.json, "Print the result as one JSON object");
    command.callback([&options] { queue_as_bot(options); });
}

void add_sim(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "sim", "Let bots play, with no window, as fast as they can",
                                    "  recess sim hoops --seed 7\n"
                                    "  recess sim hoops --skill legend,pro --matches 100 --jobs 2 --json");
    SimOptions& options = arguments.sim;
    add_match_options(command, arguments, "1");
    add_value(
        command, "--matches", "N", "How many to play, each with the next seed (default: 1)",
        [&](const std::string& text) { options.matches = parse_count("--matches", text, most_matches); });
    add_value(command, "--jobs", "N", "How many to play at once (default: 1)",
              [&](const std::string& text) { options.jobs = parse_count("--jobs", text, most_jobs); });
    add_value(command, "--trace", "FILE", trace_help, [&](const std::string& text) { options.trace = text; });
    add_value(command, "--record", "FILE", record_help,
              [&](const std::string& text) { options.record = text; });
    command.add_flag("--json", options.json, "Print each result as one JSON object");
    command.callback(
        [&] { sim(cli::game_taking(arguments.game, arguments.match), arguments.match, options); });
}

CLI::App& add_replay_command(CLI::App& replay, const std::string& name, const std::string& help,
                             std::string_view options, ReplayArguments& arguments) {
    CLI::App& command =
        add_command(replay, name, help, fmt::format("  recess replay {} match.replay{}", name, options));
    add_text(command, "FILE", "", "A replay's file, or its http:// or https:// address", arguments.place)
        ->required();
    return command;
}

void add_range(CLI::App& command, ReplayArguments& arguments, bool required) {
    add_value(command, "--from", "S", "Where to start, in seconds from the start of the match",
              [&](const std::string& text) { arguments.from_s = parse_time("--from", text); })
        ->required(required);
    add_value(command, "--to", "S", "Where to end", [&](const std::string& text) {
        arguments.to_s = parse_time("--to", text);
    })->required(required);
}

void add_render(CLI::App& replay, ReplayArguments& arguments, DisplayOptions& display) {
    CLI::App& command = add_replay_command(replay, "render", "Make a video, with ffmpeg; needs no display",
                                           " --out best.mp4 --highlights", arguments);
    add_text(command, "--out", "VIDEO", "Its ending chooses the format", arguments.out)->required();
    add_range(command, arguments, false);
    add_text(command, "--camera", "NAME", "director, broadcast, follow or first-person (default: director)",
             arguments.camera);
    add_value(command, "--player", "N", "Whom the last two are about (default: 0)",
              [&](const std::string& text) {
                  arguments.player = cli::whole_number("--player", text, 0, max_seats - 1);
              });
    add_value(command, "--fps", "N", "Frames a second (default: 60)",
              [&](const std::string& text) { arguments.frame_rate = parse_count("--fps", text, 240); });
    command.add_flag("--highlights", arguments.highlights, "Only the best moments, one after another");
    command.add_flag("--no-hud", arguments.no_hud, "Leave out the score and the names");
    add_display_options(command, display, quality_by_machine);
    command.callback([&] { replay_render(arguments, display); });
}

void add_replay(CLI::App& program, Arguments& all) {
    ReplayArguments& arguments = all.replay;
    CLI::App& replay = add_command(program, "replay", "Watch, check or convert a recorded match",
                                   "  recess sim hoops --record match.replay\n"
                                   "  recess replay play match.replay");
    replay.require_subcommand(1);

    CLI::App& info = add_replay_command(replay, "info", "Say what it holds", " --json", arguments);
    info.callback([&] { replay_info(arguments); });
    CLI::App& verify = add_replay_command(
        replay, "verify", "Test its checksums, then re-run it from its inputs", "", arguments);
    verify.callback([&] { replay_verify(arguments); });
    for (CLI::App* command : {&info, &verify})
        command->add_flag("--json", arguments.json, "Print one JSON object");

    CLI::App& lines =
        add_replay_command(replay, "export", "Print the lines that --trace would have", " --to 5", arguments);
    add_range(lines, arguments, false);
    lines.callback([&] { replay_export(arguments); });

    CLI::App& cut = add_replay_command(replay, "cut", "Copy a part into a replay of its own",
                                       " --from 30 --to 38 --out dunk.replay", arguments);
    add_range(cut, arguments, true);
    add_text(cut, "--out", "FILE", "The new replay", arguments.out)->required();
    cut.callback([&] { replay_cut(arguments); });

    CLI::App& watch = add_replay_command(replay, "play", "Watch it in the theatre", "", arguments);
    add_display_options(watch, all.display, quality_by_machine);
    watch.callback([&] { replay_play(arguments, all.display); });
    add_render(replay, arguments, all.display);
}

void add_servers(CLI::App& program, ServersArguments& servers) {
    CLI::App& command = add_command(program, "servers", "List the servers on the local network, or on a hub",
                                    "  recess servers\n"
                                    "  recess servers --hub hub.example.org\n"
                                    "  recess servers 192.168.1.20:4000 --json");
    command.add_option("HOST[:PORT]", servers.addresses, "Ask these, in place of the local network")
        ->type_name("");
    add_hub(command, servers.hub, "Ask this hub, in place of the local network");
    command.add_flag("--json", servers.json, "Print each server as one JSON object");
    command.callback([&servers] { list_servers(servers.addresses, servers.hub, servers.json); });
}

void add_gaze(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view watching = "  recess gaze watch pupil://127.0.0.1 --seconds 10 > gaze.csv";
    constexpr std::string_view filtering = "  recess gaze filter gaze.csv > aim.csv";
    CLI::App& parent = add_command(program, "gaze", "Look at what an eye tracker sends",
                                   fmt::format("{}\n{}", watching, filtering));
    parent.require_subcommand(1);

    CLI::App& watch = add_command(parent, "watch", "Print raw samples as CSV: t,x,y,confidence", watching);
    add_text(watch, "SOURCE", "", gaze_sources, arguments.gaze)->required();
    add_value(watch, "--seconds", "S", "How long to watch (default: 10)",
              [&](const std::string& text) { arguments.seconds = parse_seconds("--seconds", text); });
    watch.callback([&] { gaze_watch(gaze::Origin::parse(arguments.gaze), arguments.seconds); });

    CLI::App& filter =
        add_command(parent, "filter", "Print where the game would aim, as CSV: t,x,y", filtering);
    add_text(filter, "FILE", "", "A CSV file with t,x,y,confidence, or Pupil Player's export", arguments.gaze)
        ->required();
    filter.callback([&] { gaze_filter(arguments.gaze); });
}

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
    add_display_options(command, display, quality_by_machine);
    CLI::Option* window =
        command.get_option("--window")
            ->description("Open the game's gallery at this size, in place of the terminal's");
    command.add_flag("--json", capture.json, "Print the link, and then each walk, as one JSON object")
        ->excludes(window);
    command.callback(
        [&, window] { *window ? capture_in_window(capture, display) : capture_in_terminal(capture); });
}

void add_hoops(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view editing = "  recess hoops edit\n  recess hoops edit my-court.toml";
    CLI::App& hoops = add_command(program, "hoops", "Make a court", editing);
    hoops.require_subcommand(1);

    CLI::App& edit = add_command(hoops, "edit", "Change a court in 3D, or make a new one", editing);
    add_text(edit, "COURT", "", "A file or a court's name; a shipped court is never written over",
             arguments.court);
    add_display_options(edit, arguments.display, quality_by_machine);
    edit.callback([&] { edit_court(arguments.court, arguments.display); });

    CLI::App& check = add_command(hoops, "check", "Say whether a court can be played, or why not",
                                  "  recess hoops check my-court.toml");
    add_text(check, "COURT", "", "A file or a court's name", arguments.court)->required();
    check.add_flag("--json", arguments.json, "Print the whole court as one JSON object");
    check.callback([&] { check_court(arguments.court, arguments.json); });
}

void add_trail_edit(CLI::App& trail, Arguments& arguments) {
    CLI::App& edit = add_command(trail, "edit", "Change a trail in 3D, or make a new one",
                                 "  recess trail edit\n"
                                 "  recess trail edit walk.gpx");
    add_text(edit, "FILE", "", "A track or a shipped trail; a recording is never written over",
             arguments.track);
    add_display_options(edit, arguments.display, quality_by_machine);
    edit.callback([&] { edit_trail(arguments.track, arguments.display); });
}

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

void add_screenshot(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "screenshot", "Save a picture of a scene; needs no display",
                                    "  recess screenshot hoops --out hoops.png\n"
                                    "  recess screenshot --all --out pictures --window 1920x1080");
    CLI::Option* scene = add_text(command, "SCENE", "", "What to show", arguments.scene);
    CLI::Option* out =
        add_text(command, "--out", "PATH", "The PNG file, or with --all the folder", arguments.out);
    CLI::Option* all =
        command.add_flag("--all")->description("Save every scene")->excludes(scene)->needs(out);
    CLI::Option* list =
        command.add_flag("--list")->description("Name the scenes, one a line")->excludes(scene, all);
    add_text(command, "--only", "A,B", "With --all: the scenes whose names start so", arguments.scene)
        ->needs(all);
    scene->needs(out);
    add_display_options(command, arguments.display, "high");
    command.callback([&arguments, scene, all, list] {
        if (*list) return list_scenes();
        if (*all) return screenshot_all(arguments.scene, arguments.out, arguments.display);
        if (!*scene) throw CLI::RequiredError("A scene, --list or --all");
        screenshot(arguments.scene, arguments.out, arguments.display);
    });
}

void add_bench(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view example = "  recess bench frames hoops --seconds 20 --quality low --json";
    CLI::App& bench = add_command(program, "bench", "Measure this machine", example);
    bench.require_subcommand(1);
    CLI::App& command =
        add_command(bench, "frames", "Time the frames of a bot match, as a player sees it", example);
    add_match_options(command, arguments, "1");
    add_display_options(command, arguments.display, quality_by_machine);
    add_value(command, "--seconds", "S", "How long to measure (default: 10)",
              [&](const std::string& text) { arguments.bench.seconds = parse_seconds("--seconds", text); });
    command.add_flag("--json", arguments.bench.json, "Print the result as one JSON object");
    command.callback([&] {
        bench_frames(cli::game_taking(arguments.game, arguments.match), arguments.match, arguments.display,
                     arguments.bench);
    });
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App program("Recess: playground games. With no command, it opens the main menu.", "recess");
    program.set_version_flag("--version", "recess " RECESS_VERSION);
    program.footer("Examples:\n  recess play hoops\n  recess sim hoops --json\n  recess play --help");
    program.require_subcommand(0, 1);

    Arguments arguments;
    add_display_options(program, arguments.display, quality_by_machine);
    add_gaze_option(program, arguments.display);
    add_play(program, arguments);
    add_host(program, arguments);
    add_join(program, arguments);
    add_queue(program, arguments.queue);
    add_sim(program, arguments);
    add_replay(program, arguments);
    add_servers(program, arguments.servers);
    add_gaze(program, arguments);
    add_hoops(program, arguments);
    add_trail(program, arguments);
    add_screenshot(program, arguments);
    add_bench(program, arguments);

    if (const std::optional<int> status = cli::parse(program, argc, argv)) return *status;
    if (program.get_subcommands().empty()) main_menu(arguments.display);
    return 0;
}

}  // namespace recess::app
