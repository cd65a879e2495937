#include "server/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cli/option_values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "server/command_line.hpp"
#include "server/plan.hpp"

namespace recess::server {
namespace {

/// By number, or else by name.
net::Member find_player(const net::Host& host, std::string_view who) {
    std::vector<net::Member> namesakes;
    for (const net::Lobby& lobby : host.rooms()) {
        for (const net::Member& member : lobby.members) {
            if (fmt::to_string(member.id) == who) return member;
            if (member.name.view() == who) namesakes.push_back(member);
        }
    }
    if (namesakes.size() == 1) return namesakes.front();
    throw Error("{} called '{}'; give a number from `players`",
                namesakes.empty() ? "there is no player" : "several players are", printable(who));
}

int room_number(const net::Host& host, std::string_view text) {
    return text.empty() ? 0
                        : cli::whole_number("the room", text, 0, static_cast<int>(host.rooms().size()) - 1);
}

std::string show_status(Console& console, std::string_view /*nothing*/) {
    std::string reply;
    for (const net::Lobby& lobby : console.host.rooms()) {
        reply += fmt::format("room {}: {}, {} {} on {}, {} of {} playing, {} watching\n", lobby.room,
                             net::phase_name(lobby.phase), lobby.bill.game.view(), lobby.bill.mode.view(),
                             lobby.bill.map.view(), lobby.players(), lobby.seats(),
                             lobby.players_in(net::no_team));
    }
    const net::HostStatistics statistics = console.host.statistics();
    return reply + fmt::format("{} ticks played, {} late; {} datagrams ignored\n", statistics.ticks,
                               statistics.late_ticks, statistics.ignored_datagrams);
}

std::string list_players(Console& console, std::string_view /*nothing*/) {
    std::string reply;
    for (const net::Lobby& lobby : console.host.rooms()) {
        for (const net::Member& member : lobby.members) {
            reply += fmt::format(
                "{:4}  {:<20}  room {}  {:<8}  {:4} ms  {}\n", member.id, member.name.view(), lobby.room,
                member.team == net::no_team ? "watching" : fmt::format("team {}", member.team),
                member.ping_ms, console.host.address_of(member.id).value().text());
        }
    }
    return reply.empty() ? "Nobody is here.\n" : reply;
}

std::string show_invite(Console& console, std::string_view /*nothing*/) {
    return console.invite + '\n';
}

std::string say(Console& console, std::string_view text) {
    console.host.announce(text);
    return {};
}

std::string kick(Console& console, std::string_view who) {
    console.host.kick(find_player(console.host, who).id);
    return {};
}

std::string ban(Console& console, std::string_view who) {
    console.host.ban(find_player(console.host, who).id);
    return {};
}

std::string list_bans(Console& console, std::string_view /*nothing*/) {
    std::string reply;
    int number = 0;
    for (const net::Ban& it : console.host.bans().all()) {
        reply += fmt::format("{:4}  {:<20}  {}  {}\n", ++number, it.name, net::key_text(it.key),
                             it.household.ip_text());
    }
    return reply.empty() ? "Nobody is banned.\n" : reply;
}

std::string unban(Console& console, std::string_view number) {
    net::Bans& bans = console.host.bans();
    const std::optional<std::size_t> chosen = cli::number_within<std::size_t>(number, 1, bans.all().size());
    if (!chosen) throw Error("there is no ban '{}'; give a number from `bans`", printable(number));
    const std::string name = bans.all()[*chosen - 1].name;
    bans.remove(*chosen - 1);
    return fmt::format("{} may join again.\n", name);
}

std::string start(Console& console, std::string_view room) {
    console.host.start(room_number(console.host, room));
    return {};
}

std::string stop(Console& console, std::string_view room) {
    console.host.stop(room_number(console.host, room));
    return {};
}

std::string play(Console& console, std::string_view fixture) {
    console.host.set_rotation({parse_fixture(fixture)});
    return "Every room plays that from its next match on.\n";
}

std::string reload(Console& console, std::string_view /*nothing*/) {
    if (console.config_file.empty()) throw Error("the server was started with no --config");
    const Plan plan = read_plan(console.config_file);
    console.host.set_rotation(plan.rotation);
    console.host.set_balanced(plan.config.balanced);
    return "Took up `rotation` and `balanced`. The other keys need a restart.\n";
}

std::string quit(Console& console, std::string_view /*nothing*/) {
    console.quit = true;
    return {};
}

std::string show_help(Console& console, std::string_view nothing);

struct Command {
    std::string_view name;
    std::string_view argument;  ///< In brackets if it may be left out.
    std::string_view help;
    std::string (*run)(Console&, std::string_view argument);
};

constexpr std::array commands{
    Command{"status", "", "What each room is doing, and how the server is keeping up", show_status},
    Command{"players", "", "Who is here", list_players},
    Command{"invite", "", "The code to send to friends", show_invite},
    Command{"say", "TEXT", "Write in every room's chat", say},
    Command{"kick", "PLAYER", "Remove a player, by number or name", kick},
    Command{"ban", "PLAYER", "Remove a player, and keep out their key and address", ban},
    Command{"bans", "", "Who is banned", list_bans},
    Command{"unban", "NUMBER", "Lift a ban", unban},
    Command{"start", "[ROOM]", "Start the match, whoever is ready", start},
    Command{"stop", "[ROOM]", "Call the match off", stop},
    Command{"play", "GAME [options]", "Replace the rotation with one match", play},
    Command{"reload", "", "Read the rotation from the config file again", reload},
    Command{"quit", "", "Tell everybody, close the recordings and exit", quit},
    Command{"help", "", "This list", show_help},
};

std::string show_help(Console& /*console*/, std::string_view /*nothing*/) {
    std::string reply;
    for (const Command& it : commands)
        reply += fmt::format("{:<21}{}\n", fmt::format("{} {}", it.name, it.argument), it.help);
    return reply;
}

}  // namespace

std::string Console::run(std::string_view line) {
    line = trimmed(line);
    if (line.empty()) return {};
    const std::string_view name = line.substr(0, line.find_first_of(" \t"));
    const std::string_view argument = trimmed(line.substr(name.size()));

    const auto* command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end())
        return fmt::format("There is no command '{}'. Type `help`.\n", printable(name));
    if (!command->argument.starts_with('[') && command->argument.empty() != argument.empty()) {
        return fmt::format("Usage: {}\n", trimmed(fmt::format("{} {}", name, command->argument)));
    }
    try {
        return command->run(*this, argument);
    } catch (const Error& error) {
        return fmt::format("{}: {}\n", name, error.what());
    }
}

}  // namespace recess::server
