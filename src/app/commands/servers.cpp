#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <thread>
#include <utility>

#include "app/commands/headless_online.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "hub_api/servers/finding.hpp"
#include "net/discovery.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

/// Long enough to ask twice.
constexpr double server_search_s = 1.5;

std::vector<net::FoundServer> search_for_servers(const std::vector<std::string>& addresses) {
    using Search = net::ServerBrowser::Search;
    net::ServerBrowser browser(addresses.empty() ? Search::lan : Search::watched_only);
    for (const std::string& text : addresses) {
        for (const net::Address& address : net::find_destination(text).addresses) browser.watch(address);
    }
    for (const double end_s = net::now_s() + server_search_s;
         net::now_s() < end_s && !cli::stop_requested();) {
        browser.update(net::now_s());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    browser.update(net::now_s());
    return browser.servers();
}

std::vector<net::FoundServer> gather_servers(const std::vector<std::string>& addresses,
                                             const std::optional<hub_api::Url>& hub) {
    std::vector<net::FoundServer> servers;
    if (!hub || !addresses.empty()) servers = search_for_servers(addresses);
    if (hub) {
        hub_api::Client client(*hub);
        const auto carry_on = [](std::span<const net::FoundServer>) { return !cli::stop_requested(); };
        std::ranges::copy(hub_api::survey(client, carry_on), std::back_inserter(servers));
    }
    std::ranges::stable_sort(servers, {}, [](const net::FoundServer& server) {
        return std::pair(server.ping_path == net::PingPath::unmeasured, server.ping_s);
    });
    return servers;
}

std::string ping_cell(const net::FoundServer& server) {
    if (server.ping_path == net::PingPath::unmeasured) return "?";
    return fmt::format("{}{:.0f} ms", server.ping_path == net::PingPath::through_hub ? "~" : "",
                       server.ping_s * 1000);
}

std::string found_server_json(const net::FoundServer& server) {
    using cli::json_string;
    const net::ServerInfo& info = server.info;
    return fmt::format(
        R"({{"name":{},"game":{},"mode":{},"map":{},"address":{},"players":{},"seats":{},"spectators":{},"rooms":{},)"
        R"("phase":{},"password":{},"ping_ms":{},"compatible":{},"region":{},"reachable":{}}})"
        "\n",
        json_string(info.name.view()), json_string(info.bill.game.view()), json_string(info.bill.mode.view()),
        json_string(info.bill.map.view()), json_string(server.address.text()), info.players, info.seats,
        info.spectators, info.rooms, json_string(net::phase_name(info.phase)), info.password,
        server.ping_path == net::PingPath::unmeasured ? "null" : fmt::format("{:.1f}", server.ping_s * 1000),
        server.compatible, json_string(server.region.view()), server.ping_path == net::PingPath::direct);
}

constexpr std::string_view server_columns = "{:<32}  {:<6}  {:<8}  {:<14}  {:>7}  {:>7}  {}{}\n";

std::string found_server_row(const net::FoundServer& server) {
    const net::ServerInfo& info = server.info;
    return fmt::format(server_columns, server.compatible ? info.name.view() : "(another version of Recess)",
                       info.bill.game.view(), info.bill.mode.view(), info.bill.map.view(),
                       fmt::format("{}/{}", info.players, info.seats), ping_cell(server),
                       server.address.text(), info.password ? " (password)" : "");
}

}  // namespace

void list_servers(const std::vector<std::string>& addresses, const std::optional<hub_api::Url>& hub,
                  bool json) {
    const std::vector<net::FoundServer> servers = gather_servers(addresses, hub);
    if (servers.empty() && hub)
        return cli::warn(
            fmt::format("the hub lists no server; add one with `recess-server hoops --hub {}`", hub->text()));
    if (servers.empty())
        return cli::warn("no server answered; start one with `recess host hoops` or `recess-server hoops`");
    if (!json)
        cli::print(
            fmt::format(server_columns, "name", "game", "mode", "map", "players", "ping", "address", ""));
    for (const net::FoundServer& server : servers)
        cli::print(json ? found_server_json(server) : found_server_row(server));
}

}  // namespace recess::app
