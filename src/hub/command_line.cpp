#include "hub/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdlib>

#include "cli/arguments.hpp"
#include "cli/process.hpp"
#include "hub/operator_commands.hpp"
#include "hub/options.hpp"
#include "hub/service.hpp"

namespace recess::hub {
namespace {

void add_options(CLI::App& program, Settings& settings) {
    for (const Option& option : options()) {
        const auto read = [&](const std::string& given) { option.read(settings, option.flag, given); };
        if (option.value.empty())
            program.add_flag_callback(
                option.flag, [read] { read(""); }, option.help);
        else
            cli::add_value(program, option.flag, option.value, option.help, read);
    }
}

void add_commands(CLI::App& program, std::string& argument) {
    program.require_subcommand(0, 1);
    for (const OperatorCommand& known : operator_commands()) {
        CLI::App* command = program.add_subcommand(known.name, known.help)->fallthrough();
        command->footer(fmt::format("Example:\n  recess-hub {} {}{}--db hub.sqlite", known.name,
                                    known.argument, known.argument.empty() ? "" : " "));
        if (!known.argument.empty()) cli::add_text(*command, known.argument, "", "", argument)->required();
    }
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App program("Lists servers, makes matches and keeps leaderboards for Recess.", "recess-hub");
    program.set_version_flag("--version", "recess-hub " RECESS_VERSION);
    program.footer(
        "Examples:\n"
        "  recess-hub --listen 0.0.0.0:27260\n"
        "  recess-hub --listen 127.0.0.1:27260 --trust-proxy --db postgres://recess@10.0.0.5/recess\n"
        "  recess-hub trust KEY");

    Settings settings;
    if (const char* database = std::getenv("RECESS_HUB_DB")) settings.database = database;
    std::string argument;
    add_options(program, settings);
    add_commands(program, argument);
    if (const std::optional<int> status = cli::parse(program, argc, argv)) return *status;

    for (const OperatorCommand& command : operator_commands()) {
        if (!program.got_subcommand(command.name)) continue;
        cli::print(run_operator_command(command, settings.database, argument));
        return 0;
    }
    serve(settings);
    return 0;
}

}  // namespace recess::hub
