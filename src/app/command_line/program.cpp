#include "app/command_line/program.hpp"

#include "app/command_line/parts.hpp"

namespace recess::app {

int run_command_line(int argc, const char* const* argv) {
    using namespace command_line;
    CLI::App program("Recess: playground games. With no command, it opens the main menu.", "recess");
    program.set_version_flag("--version", "recess " RECESS_VERSION);
    program.footer("Examples:\n  recess play hoops\n  recess sim hoops --json\n  recess play --help");
    program.require_subcommand(0, 1);

    Arguments arguments;
    add_display_options(program, arguments.display, quality_as_set);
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
