#include <fmt/format.h>

#include "app/command_line/parts.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {
namespace {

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
              [&](const std::string& text) { arguments.from_s = cli::parse_time("--from", text); })
        ->required(required);
    add_value(command, "--to", "S", "Where to end", [&](const std::string& text) {
        arguments.to_s = cli::parse_time("--to", text);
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
              [&](const std::string& text) { arguments.frame_rate = cli::parse_count("--fps", text, 240); });
    command.add_flag("--highlights", arguments.highlights, "Only the best moments, one after another");
    command.add_flag("--no-hud", arguments.no_hud, "Leave out the score and the names");
    add_display_options(command, display, quality_by_machine);
    command.callback([&] { replay_render(arguments, display); });
}

}  // namespace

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
    add_display_options(watch, all.display, quality_as_set);
    watch.callback([&] { replay_play(arguments, all.display); });
    add_render(replay, arguments, all.display);
}

}  // namespace recess::app::command_line
