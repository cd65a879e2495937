#include <fmt/format.h>

#include "app/command_line/parts.hpp"
#include "app/commands/gaze.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {

void add_gaze(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view watching = "  recess gaze watch pupil://127.0.0.1 --seconds 10 > gaze.csv";
    constexpr std::string_view filtering = "  recess gaze filter gaze.csv > aim.csv";
    CLI::App& parent = add_command(program, "gaze", "Look at what an eye tracker sends",
                                   fmt::format("{}\n{}", watching, filtering));
    parent.require_subcommand(1);

    CLI::App& watch = add_command(parent, "watch", "Print raw samples as CSV: t,x,y,confidence", watching);
    add_text(watch, "SOURCE", "", gaze_sources, arguments.gaze)->required();
    add_value(watch, "--seconds", "S", "How long to watch (default: 10)",
              [&](const std::string& text) { arguments.seconds = cli::parse_seconds("--seconds", text); });
    watch.callback([&] { gaze_watch(gaze::Origin::parse(arguments.gaze), arguments.seconds); });

    CLI::App& filter =
        add_command(parent, "filter", "Print where the game would aim, as CSV: t,x,y", filtering);
    add_text(filter, "FILE", "", "A CSV file with t,x,y,confidence, or Pupil Player's export", arguments.gaze)
        ->required();
    filter.callback([&] { gaze_filter(arguments.gaze); });
}

}  // namespace recess::app::command_line
