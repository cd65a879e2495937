#include "server/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <random>

#include "catalog/catalog.hpp"
#include "cli/arguments.hpp"
#include "cli/option_values.hpp"
#include "net/wire/messages.hpp"
#include "server/server.hpp"

namespace recess::server {
namespace {

template <std::size_t N>
void add_limited_text(CLI::App& program, const std::string& name, std::string_view value,
                      std::string_view help, schema::Text<N>& text) {
    cli::add_value(program, name, value, help, [name, &text](const std::string& given) {
        if (given.size() > N) throw Error("{} has {} bytes, but may have at most {}", name, given.size(), N);
        text = std::string_view(given);
    });
}

void add_number(CLI::App& program, const std::string& name, std::string_view help, int least, int most,
                int& number) {
    cli::add_value(program, name, "N", help, [name, least, most, &number](const std::string& given) {
        number = cli::whole_number(name, given, least, most);
    });
}

void add_server_options(CLI::App& program, Plan& plan) {
    // Options are read in the order in which they are added, so the others override this one.
    cli::add_value(program, "--config", "FILE", "A TOML file of these options and more; see docs/hosting.md",
                   [&plan](const std::string& file) { plan = read_plan(file); });

    Config& config = plan.config;
    add_limited_text(program, "--name", "NAME", "What server browsers show", config.name);
    add_limited_text(program, "--password", "WORD", "What players must know to join", config.password);
    add_limited_text(program, "--bind", "ADDRESS", "The address to listen on (default: all)", config.bind);
    add_number(program, "--port", "The UDP port, or 0 for any (default: 27250)", 0, UINT16_MAX, config.port);
    add_number(program, "--min-players", "Start once this many are ready (default: 1)", 0, max_seats,
               config.min_players);
    add_number(program, "--matches", "Exit after this many", 1, most_matches, config.matches);
    add_number(program, "--rooms", "How many matches may run at once (default: 1)", 1, net::max_rooms,
               config.rooms);
    add_limited_text(program, "--record", "DIR", "Keep a replay of each match in this folder", config.record);
    add_limited_text(program, "--hub", "URL", "Have this hub list the server", config.hub);
    add_limited_text(program, "--region", "NAME", "Where the hub says that it is, such as eu", config.region);
    program.add_flag_callback(
        "--open-router-port", [&config] { config.open_router_port = true; },
        "Ask the router, by UPnP, to forward the port");
}

MatchOptions freshly_seeded() {
    return {.seed = std::random_device()()};
}

}  // namespace

net::Fixture parse_fixture(std::string_view text) {
    CLI::App parser;
    parser.set_help_flag();
    std::string game;
    MatchOptions options = freshly_seeded();
    cli::add_game(parser, game)->required();
    cli::add_match_options(parser, options, "a new one");
    try {
        parser.parse(std::string(text));
    } catch (const CLI::ParseError& error) {
        throw Error("{}; write a game and its options, such as \"hoops --team-size 2\"",
                    printable(error.what()));
    }
    const Rules& rules = catalog::game(game);
    rules.make_setup(options);
    return {&rules, options};
}

int run_command_line(int argc, const char* const* argv) {
    CLI::App program("Hosts matches of Recess, with no display. Type `help` while it runs.", "recess-server");
    program.set_version_flag("--version", "recess-server " RECESS_VERSION);
    program.footer(
        "Examples:\n"
        "  recess-server hoops\n"
        "  recess-server hoops --team-size 2 --min-players 4 --password swish --record replays\n"
        "  recess-server --config server.toml");

    Plan plan;
    std::string game;
    MatchOptions match = freshly_seeded();
    bool json = false;
    cli::add_game(program, game);
    add_server_options(program, plan);
    program.add_flag("--json", json, "Print each result as one JSON object");
    cli::add_match_options(program, match, "a new one");

    program.callback([&] {
        const bool has_match_options =
            !match.named.empty() || program.count("--seed") + program.count("--skill") > 0;
        if (game.empty() && plan.rotation.empty()) throw CLI::RequiredError("GAME");
        if (game.empty() && has_match_options)
            throw CLI::ValidationError("Match options need a GAME, or go in the config's rotation");
    });
    if (const std::optional<int> status = cli::parse(program, argc, argv)) return *status;
    if (!game.empty()) plan.rotation = {{&cli::game_taking(game, match), match}};
    serve(plan, json);
    return 0;
}

}  // namespace recess::server
