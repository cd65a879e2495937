// Usage: bench_hub, or tools/with-postgres bench_hub
// Fills a hub with servers and scores, and loads it with wrk, printing one JSON object for each load. The
// peer is the same hub's /v1/hub, which reads nothing.

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <random>
#include <thread>

#include "cli/process.hpp"
#include "core/files.hpp"
#include "hub/servers/server_table.hpp"
#include "hub/service.hpp"
#include "hub_api/boards.hpp"
#include "hub_api/client/client.hpp"
#include "net/time.hpp"

namespace recess::hub {
namespace {

constexpr int server_count = 5'000;
constexpr int player_count = 250'000;  // Each has a score on four boards.
constexpr std::size_t board_count = 4;
constexpr int heartbeats_per_s = server_count / 15;
constexpr int load_s = 10;
constexpr std::array games{"hoops", "duel", "trail", "orbit"};
constexpr std::array regions{"eu", "us-east", "us-west", "asia", "oceania"};

using Targets = std::vector<std::string>;

net::PublicKey key_of(int number) {
    return net::digest({net::bytes_of(std::to_string(number))});
}

void add_servers(sql::Database& db, std::int64_t heard_ms) {
    for (int n = 0; n < server_count; ++n) {
        const hub_api::Server server{.name = fmt::format("Server {}", n),
                                     .game = games[n % games.size()],
                                     .mode = "3v3",
                                     .map = "Park",
                                     .address = fmt::format("198.18.{}.{}:27250", n / 250, n % 250 + 1),
                                     .players = n % 7,
                                     .seats = 6,
                                     .region = regions[n % regions.size()],
                                     .rendezvous = ":27260"};
        store_server(db, {server, key_of(n)}, 27250, heard_ms);
    }
}

void add_scores(sql::Database& db, std::span<const hub_api::BoardInfo> boards) {
    std::mt19937 random(1);
    std::lognormal_distribution time_ms(11.0, 0.3);
    std::int64_t entry = 0;
    for (int n = 0; n < player_count; ++n) {
        remember_name(db, key_of(n), fmt::format("Player {}", n));
        for (const hub_api::BoardInfo& board : boards) {
            const auto ms = static_cast<std::int64_t>(time_ms(random));
            db.run("INSERT INTO board_scores VALUES (?, ?, 0, ?, ?, 0, 0)",
                   {net::key_text(key_of(n)), fmt::format("{}@{}", board.name, board.version),
                    board.measure == Measure::time_ms ? ms : -ms / 2'000, ++entry});
        }
    }
    for (const int shift : {0, 6, 12, 18}) {
        db.script(
            fmt::format("INSERT INTO board_tallies SELECT board, day, {0}, cost >> {0}, COUNT(*) "
                        "FROM board_scores GROUP BY 1, 2, 4",
                        shift));
    }
}

/// Two of points and two of times.
std::vector<hub_api::BoardInfo> chosen_boards(hub_api::Client& client) {
    std::vector boards = client.ask(hub_api::get_boards).boards;
    std::erase_if(boards, [](const hub_api::BoardInfo& board) { return board.daily; });
    boards.erase(boards.begin() + board_count / 2, boards.end() - board_count / 2);
    return boards;
}

Targets many(const std::function<std::string(int)>& target) {
    Targets targets(10'000);
    for (int n = 0; std::string & one : targets) one = target(n++);
    return targets;
}

/// Signed requests that write, as a heartbeat does. Returns how many it made.
int keep_writing(const hub_api::Url& url, double seconds, double most_per_s) {
    hub_api::Client client(url, net::Identity::generate());
    int count = 0;
    for (const double began_s = net::now_s(); net::now_s() < began_s + seconds; ++count) {
        client.ask(hub_api::withdraw_server, {27250});
        std::this_thread::sleep_for(
            std::chrono::duration<double>(began_s + count / most_per_s - net::now_s()));
    }
    return count;
}

void load(const std::filesystem::path& folder, const hub_api::Url& url, std::string_view title,
          const Targets& targets, int pause_ms = 0) {
    write_file(folder / "targets", fmt::to_string(fmt::join(targets, "\n")));
    const std::jthread servers([&] { keep_writing(url, load_s, heartbeats_per_s); });
    const std::string command = fmt::format(
        R"(wrk -t 1 -c 32 -d {0} -s '{1}' {2} -- '{3}/targets' {4} "{5}" >'{3}/out' && tail -n 1 '{3}/out')",
        load_s, RECESS_LOAD_SCRIPT, url.text(), folder.string(), pause_ms, title);
    if (std::system(command.c_str()) != 0) throw Error("wrk failed");
}

void measure(const std::filesystem::path& folder) {
    const char* postgres = std::getenv("RECESS_TEST_POSTGRES");
    Service service({.http = {.listen = net::Address::loopback(0)},
                     .database = postgres != nullptr ? postgres : (folder / "hub.sqlite").string(),
                     .requests_per_s = 0});
    const auto url = hub_api::Url::parse(service.hub().settings().http.listen.text());
    hub_api::Client client(url);
    const std::vector boards = chosen_boards(client);
    {
        const Store::Lease db = service.hub().store().lease();
        db->transact([&] {
            add_servers(*db, system_time_ms() + 3'600'000);
            add_scores(*db, boards);
        });
        db->script(postgres != nullptr ? "VACUUM ANALYZE" : "PRAGMA wal_checkpoint(TRUNCATE)");
    }

    const auto list = [](int n) {
        return fmt::format("/v1/servers?game={}&region={}&offset={}", games[n % games.size()],
                           regions[n % regions.size()], n % 3 * 75);
    };
    const auto top = [&](int n) {
        return "/v1/boards/scores?period=all_time&board=" + boards[n % board_count].name;
    };
    const auto around = [&](int n) {
        return top(n) + "&around=" + net::key_text(key_of(n * 23 % player_count));
    };
    load(folder, url, "its name, which reads nothing", {"/v1/hub"});
    load(folder, url, "a page of 100 servers", many(list));
    load(folder, url, "a board's top 50", many(top));
    load(folder, url, "the scores around a player", many(around));
    const Targets mixed = many([&](int n) {
        return n % 3 == 0 ? list(n / 3) : n % 3 == 1 ? top(n) : around(n);
    });
    load(folder, url, "a third of each of those three", mixed);
    load(folder, url, "the same, pausing 10 ms", mixed, 10);

    std::atomic<int> written = 0;
    std::vector<std::jthread> writers(8);
    for (std::jthread& writer : writers)
        writer = std::jthread([&] { written += keep_writing(url, load_s, 1e9); });
    writers.clear();
    cli::print(fmt::format(R"({{"load":"signed, writing a row","per_s":{}}})"
                           "\n",
                           written / load_s));
}

}  // namespace
}  // namespace recess::hub

int main() {
    const auto folder = std::filesystem::temp_directory_path() / fmt::format("recess-bench-hub-{}", getpid());
    const int status = recess::cli::run_program("bench_hub", [&] {
        recess::hub::measure(folder);
        return 0;
    });
    std::filesystem::remove_all(folder);
    return status;
}
