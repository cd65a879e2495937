#include <fmt/format.h>

#include "app/client/live_match.hpp"
#include "app/command_line/parts.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {
namespace {

constexpr int most_matches = 1'000'000;
constexpr int most_jobs = 256;
constexpr std::string_view trace_help = "Write every tick's state and events, one JSON object a line";

}  // namespace

void add_play(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "play", "Go straight into a match against bots",
                                    "  recess play hoops\n"
                                    "  recess play hoops --team-size 1 --skill rookie --minutes 2");
    add_match_options(command, arguments, "a new one");
    add_display_options(command, arguments.display, quality_as_set);
    add_gaze_option(command, arguments.display);
    add_text(command, "--trace", "FILE", trace_help, arguments.trace);
    add_text(command, "--record", "FILE", record_help, arguments.record);
    command.callback([&] {
        if (command.count("--seed") == 0) arguments.match.seed = fresh_seed();
        play(cli::game_taking(arguments.game, arguments.match), arguments.match, arguments.display,
             arguments.trace, arguments.record);
    });
}

void add_sim(CLI::App& program, Arguments& arguments) {
    CLI::App& command = add_command(program, "sim", "Let bots play, with no window, as fast as they can",
                                    "  recess sim hoops --seed 7\n"
                                    "  recess sim hoops --skill legend,pro --matches 100 --jobs 2 --json");
    SimOptions& options = arguments.sim;
    add_match_options(command, arguments, "1");
    add_value(command, "--matches", "N", "How many to play, each with the next seed (default: 1)",
              [&](const std::string& text) {
                  options.matches = cli::parse_count("--matches", text, most_matches);
              });
    add_value(command, "--jobs", "N", "How many to play at once (default: 1)",
              [&](const std::string& text) { options.jobs = cli::parse_count("--jobs", text, most_jobs); });
    add_value(command, "--trace", "FILE", trace_help, [&](const std::string& text) { options.trace = text; });
    add_value(command, "--record", "FILE", record_help,
              [&](const std::string& text) { options.record = text; });
    command.add_flag("--json", options.json, "Print each result as one JSON object");
    command.callback(
        [&] { sim(cli::game_taking(arguments.game, arguments.match), arguments.match, options); });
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
    add_value(command, "--seconds", "S", "How long to measure (default: 10)", [&](const std::string& text) {
        arguments.bench.seconds = cli::parse_seconds("--seconds", text);
    });
    command.add_flag("--json", arguments.bench.json, "Print the result as one JSON object");
    command.callback([&] {
        bench_frames(cli::game_taking(arguments.game, arguments.match), arguments.match, arguments.display,
                     arguments.bench);
    });
}

}  // namespace recess::app::command_line
