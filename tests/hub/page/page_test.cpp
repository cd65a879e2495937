#include "hub/boards/rankings.hpp"
#include "hub/servers/server_table.hpp"
#include "hub_api/boards.hpp"
#include "hub_api/matches.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

constexpr std::array awkward_names{"<img src=x onerror=alert(1)>", "'); DROP TABLE players; --",
                                   "<b>Zoë</b> &amp; 🏀", "%s {0} $1 \"quoted\""};

void add_player(TestHub& hub, int number, const std::string& name) {
    const Store::Lease db = hub.db();
    const net::PublicKey key = net::Identity::generate().key();
    const std::string text = net::key_text(key);
    remember_name(*db, key, name);
    db->run(
        "INSERT INTO ratings (playlist, key, mu, sigma, points, matches, wins) VALUES (?, ?, 25, 2, ?, 30, "
        "?)",
        {hub.client()->ask(hub_api::get_playlists).playlists.front().name, text, 2250 - 290 * number,
         24 - number});

    const std::vector boards = hub.client()->ask(hub_api::get_boards).boards;
    for (const hub_api::BoardInfo& board : boards) {
        const std::string list = fmt::format("{}@{}", board.name, board.version);
        const int cost = board.measure == Measure::time_ms ? 61'239 + 4'000 * number : number - 40;
        offer_score(*db, {list, 0}, {text, cost, number + 1});
    }

    const hub_api::Server server{.name = name,
                                 .game = "hoops",
                                 .mode = "3v3",
                                 .map = "Park",
                                 .address = fmt::format("192.0.2.{}:27250", number + 1),
                                 .players = 5 - number,
                                 .seats = 6,
                                 .region = "eu",
                                 .rendezvous = ":27260"};
    store_server(*db, {server, key}, 27250, hub.hub().now_ms() + 3'600'000);
}

TEST(HubPage, ShowsServersLaddersAndBoardsWithNamesAsText) {
    TestHub hub([](Settings& settings) { settings.name = "<i>Thursday</i> club"; });
    for (int number = 0; number < std::ssize(awkward_names); ++number)
        add_player(hub, number, awkward_names.at(number));

    const std::string script = std::filesystem::absolute("tests/hub/page/read_page.mjs");
    const app::Ended read = app::run_command(app::Scratch(), fmt::format("node '{}' {}/", script, hub.url()));
    ASSERT_EQ(read.code, 0) << read.err;
    using testing::HasSubstr;
    EXPECT_THAT(read.out, HasSubstr("<i>Thursday</i> club"));
    EXPECT_THAT(read.out, HasSubstr("1\t<img src=x onerror=alert(1)>\tChampion\t24 of 30\t2250"));
    EXPECT_THAT(read.out, HasSubstr("1\t<img src=x onerror=alert(1)>\t40\t#1"));
    EXPECT_THAT(read.out, HasSubstr("1\t<img src=x onerror=alert(1)>\t1:01.23\t#1"));
    for (const std::string name : awkward_names)
        EXPECT_THAT(read.out, HasSubstr(name + "\tHoops · 3v3 · Park\teu"));
}

}  // namespace
}  // namespace recess::hub
