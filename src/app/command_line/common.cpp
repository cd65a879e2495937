#include <fmt/format.h>

#include "app/command_line/parts.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {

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

void add_gaze_option(CLI::App& command, DisplayOptions& display) {
    add_value(command, "--gaze", "SOURCE",
              fmt::format("Aim with {} (default: as in the settings)", gaze_sources),
              [&display](const std::string& text) { display.gaze = parse_gaze(text); });
}

}  // namespace recess::app::command_line
