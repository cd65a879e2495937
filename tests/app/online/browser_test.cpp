#include <gmock/gmock.h>

#include "app/online/browser/directory.hpp"
#include "app/online/match/network_graph.hpp"
#include "catalog/catalog.hpp"
#include "core/files.hpp"
#include "net/host.hpp"
#include "net/time.hpp"
#include "tests/app/harness.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Listing> sample_listings() {
    const auto listing = [](const char* name, const char* mode, int players, double ping_s, bool password) {
        const net::ServerInfo info{.name = name,
                                   .bill = {"hoops", mode, "The Park"},
                                   .players = players,
                                   .seats = 6,
                                   .password = password};
        return Listing{{.info = info, .ping_s = ping_s}, name};
    };
    std::vector listings{listing("cider", "3v3", 6, 0.009, false), listing("Apple", "1v1", 1, 0.120, true),
                         listing("Berry", "3v3", 4, 0.030, false), listing("Absent", "", 0, 0, false)};
    listings[2].favourite = listings[3].favourite = "starred";
    listings[3].answering = false;
    listings[0].server.region = {"eu"};
    listings[1].server.region = {"us-west"};
    return listings;
}

std::vector<std::string> names_listed(const ServerFilter& filter, ServerOrder order = {}) {
    std::vector<std::string> names;
    for (const Listing& listing : arranged(sample_listings(), filter, order))
        names.emplace_back(listing.name());
    return names;
}

TEST(ServerList, SortsByAnyColumnWithTheUnreachableLast) {
    EXPECT_THAT(names_listed({}), ElementsAre("Apple", "Berry", "cider", "Absent"));
    EXPECT_THAT(names_listed({}, {ServerColumn::ping}), ElementsAre("cider", "Berry", "Apple", "Absent"));
    EXPECT_THAT(names_listed({}, {ServerColumn::players, true}),
                ElementsAre("Apple", "Berry", "cider", "Absent"));
}

TEST(ServerList, FiltersCombine) {
    EXPECT_THAT(names_listed({.mode = "3v3"}), ElementsAre("Berry", "cider"));
    EXPECT_THAT(names_listed({.mode = "3v3", .not_full = true}), ElementsAre("Berry"));
    EXPECT_THAT(names_listed({.game = "Hoops", .most_ping_ms = 20}), ElementsAre("cider"));
    EXPECT_THAT(names_listed({.region = "eu"}), ElementsAre("cider"));
    EXPECT_THAT(names_listed({.password = true}), ElementsAre("Apple"));
    EXPECT_THAT(names_listed({.favourite = true}), ElementsAre("Berry", "Absent"));
    EXPECT_THAT(names_listed({.map = "The Moon"}), ElementsAre());
}

TEST(Favourites, OutlastTheProgramWhateverAServerIsCalled) {
    const test::Scratch folder;
    const Favourite awkward{.address = "[::1]:4000", .name = "\"Zoë\\\" = [[server]]"};
    Favourites before(folder / "favourites.toml");
    for (const Favourite& favourite : {awkward, awkward, Favourite{.address = "127.0.0.1"}})
        before.add(favourite);
    before.remove("127.0.0.1");

    const Favourites after(folder / "favourites.toml");
    ASSERT_EQ(after.all().size(), 1U);
    EXPECT_EQ(after.all()[0].address, awkward.address);
    EXPECT_EQ(after.all()[0].name, awkward.name);
}

TEST(Favourites, ADamagedFileIsNamedAndLeftAlone) {
    const test::Scratch folder;
    const std::string damaged = "version = 1\n[[server]\n";
    const std::string file = folder.write("favourites.toml", damaged);
    EXPECT_THAT(test::error_of([&] { return Favourites(file); }), HasSubstr("favourites.toml:2"));
    EXPECT_EQ(read_file(file, 100), damaged);
}

TEST(ServerDirectory, AFavouriteIsListedWhetherOrNotItAnswers) {
    std::optional<net::Host> host;
    host.emplace(net::Identity::generate(), net::HostOptions{.name = "Shed",
                                                             .rotation = {{catalog::games().front(), {}}},
                                                             .bind = net::Address::loopback(0)});
    Favourites favourites({});
    favourites.add({.address = {host->address().text()}});
    ServerDirectory directory(net::ServerBrowser::Search::watched_only, favourites);
    ASSERT_TRUE(eventually([&] {
        host->update(net::now_s());
        directory.update(net::now_s());
        return directory.listings().at(0).answering;
    }));
    EXPECT_EQ(directory.listings().at(0).name(), "Shed");

    host.reset();
    directory.refresh();
    directory.update(net::now_s());
    directory.update(net::now_s() + 10);
    const std::vector<Listing> later = directory.listings();
    ASSERT_EQ(later.size(), 1U);
    EXPECT_FALSE(later[0].answering);
}

TEST(NetworkGraph, PlotsRatesFromRunningTotals) {
    NetworkGraph graph;
    graph.record({.traffic = {.bytes_received = 9000, .datagrams_received = 100}}, 7);
    graph.record({{.rtt_s = 0.15,
                   .bytes_sent = 2500,
                   .bytes_received = 13000,
                   .datagrams_received = 127,
                   .datagrams_lost = 3},
                  {.corrected_m = 0.1}},
                 7.5);
    ASSERT_EQ(graph.samples().size(), 1U);
    const NetworkGraph::Sample& sample = graph.samples().front();
    EXPECT_FLOAT_EQ(sample.ping_ms, 150);
    EXPECT_FLOAT_EQ(sample.loss_percent, 10);
    EXPECT_FLOAT_EQ(sample.corrected_cm, 20);
    EXPECT_FLOAT_EQ(sample.received_kb, 8);
    EXPECT_FLOAT_EQ(sample.sent_kb, 5);
}

}  // namespace
}  // namespace recess::app
