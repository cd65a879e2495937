#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "app/commands/headless_online.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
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
    std::vector<net::FoundServer> servers = browser.servers();
    std::ranges::stable_sort(servers, {}, &net::FoundServer::ping_s);
    return servers;
}

std::string found_server_json(const net::FoundServer& server) {
    using cli::json_string;
    const net::ServerInfo& info = server.info;
    return fmt::format(
        R"({{"name":{},"game":{},"mode":{},"map":{},"address":{},"players":{},"seats":{},"spectators":{},"rooms":{},)"
        R"("phase":{},"password":{},"ping_ms":{:.1f},"compatible":{}}})"
        "\n",
        json_string(info.name.view()), json_string(info.bill.game.view()), json_string(info.bill.mode.view()),
        json_string(info.bill.map.view()), json_string(server.address.text()), info.players, info.seats,
        info.spectators, info.rooms, json_string(net::phase_name(info.phase)), info.password,
        server.ping_s * 1000, server.compatible);
}

constexpr std::string_view server_columns = "{:<32}  {:<6}  {:<8}  {:<14}  {:>7}  {:>7}  {}{}\n";

std::string found_server_row(const net::FoundServer& server) {
    const net::ServerInfo& info = server.info;
    return fmt::format(server_columns, server.compatible ? info.name.view() : "(another version of Recess)",
                       info.bill.game.view(), info.bill.mode.view(), info.bill.map.view(),
                       fmt::format("{}/{}", info.players, info.seats),
                       fmt::format("{:.0f} ms", server.ping_s * 1000), server.address.text(),
                       info.password ? " (password)" : "");
}

}  // namespace

void list_servers(const std::vector<std::string>& addresses, bool json) {
    const std::vector<net::FoundServer> servers = search_for_servers(addresses);
    if (servers.empty())
        return cli::warn("no server answered; start one with `recess host hoops` or `recess-server hoops`");
    if (!json)
        cli::print(
            fmt::format(server_columns, "name", "game", "mode", "map", "players", "ping", "address", ""));
    for (const net::FoundServer& server : servers)
        cli::print(json ? found_server_json(server) : found_server_row(server));
}

}  // namespace recess::app
