#include <fmt/format.h>

#include "app/client/live_match.hpp"
#include "app/command_line/parts.hpp"
#include "app/commands/headless_online.hpp"
#include "app/option_values.hpp"
#include "cli/option_values.hpp"

namespace recess::app::command_line {
namespace {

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

}  // namespace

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
    add_display_options(command, arguments.display, quality_as_set);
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
    add_display_options(command, arguments.display, quality_as_set);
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

}  // namespace recess::app::command_line
