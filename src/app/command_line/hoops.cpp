#include <fmt/format.h>

#include "app/command_line/parts.hpp"
#include "app/courts/court_command.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {

void add_hoops(CLI::App& program, Arguments& arguments) {
    constexpr std::string_view editing = "  recess hoops edit\n  recess hoops edit my-court.toml";
    CLI::App& hoops = add_command(program, "hoops", "Make a court", editing);
    hoops.require_subcommand(1);

    CLI::App& edit = add_command(hoops, "edit", "Change a court in 3D, or make a new one", editing);
    add_text(edit, "COURT", "", "A file or a court's name; a shipped court is never written over",
             arguments.court);
    add_display_options(edit, arguments.display, quality_as_set);
    edit.callback([&] { edit_court(arguments.court, arguments.display); });

    CLI::App& check = add_command(hoops, "check", "Say whether a court can be played, or why not",
                                  "  recess hoops check my-court.toml");
    add_text(check, "COURT", "", "A file or a court's name", arguments.court)->required();
    check.add_flag("--json", arguments.json, "Print the whole court as one JSON object");
    check.callback([&] { check_court(arguments.court, arguments.json); });
}

}  // namespace recess::app::command_line
