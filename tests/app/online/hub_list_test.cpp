// The server list from the player's side, with a real hub and a real server.

#include <gmock/gmock.h>

#include <future>
#include <memory>
#include <nlohmann/json.hpp>

#include "app/hub/parting.hpp"
#include "app/online/browser/directory.hpp"
#include "hub_api/client/courier.hpp"
#include "net/time.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

/// What the program logs from `start` up to `end`, once it has.
std::string awaited_in_log(Process& program, const std::string& start, char end) {
    std::string found;
    eventually([&] {
        const std::string log = program.err();
        const std::size_t from = log.find(start);
        if (const std::size_t to = log.find(end, from); to != std::string::npos)
            found = log.substr(from, to - from);
        return !found.empty() || !program.running();
    });
    return found;
}

TEST(HubList, AListedServerIsBrowsedAndJoinedByName) {
    const Scratch hubs_home;
    const Scratch home;
    Process hub(hubs_home, "recess-hub --listen 127.0.0.1:0");
    const std::string url = awaited_in_log(hub, "http://", ',');
    Process server(
        home,
        "recess-server hoops --minutes 0.1 --bind 127.0.0.1 --port 0 --name 'The Shed' --region eu --hub " +
            url);
    ASSERT_NE(awaited_in_log(server, "is reachable", '.'), "") << server.err();

    const nlohmann::json listed =
        nlohmann::json::parse(run_command(home, "recess servers --json --hub " + url).out);
    EXPECT_EQ(listed["name"], "The Shed");
    EXPECT_EQ(listed["region"], "eu");

    Favourites favourites({});
    favourites.add({.address = {listed["address"].get<std::string>()}});
    ServerDirectory directory(net::ServerBrowser::Search::watched_only, Favourites({}),
                              hub_api::Url::parse(url));
    ASSERT_TRUE(
        eventually([&] { return !directory.listings().empty() && directory.listings()[0].pinged(); }));
    EXPECT_EQ(directory.listings()[0].name(), "The Shed");
    directory.set_favourites(favourites);
    ASSERT_TRUE(eventually([&] {
        directory.update(net::now_s());
        return !directory.listings()[0].server.introduction;
    }));
    EXPECT_EQ(directory.listings().size(), 1U)
        << "it answers for itself and is on the hub, but is one server";
    EXPECT_EQ(directory.listings()[0].server.region.view(), "eu");

    const Ended played = run_command(home, "recess join 'The Shed' --bot --json --hub " + url);
    ASSERT_EQ(played.code, 0) << played.err;
    EXPECT_EQ(nlohmann::json::parse(played.out)["game"], "hoops");
    EXPECT_THAT(run_command(home, "recess join Shed --bot --hub " + url).err,
                testing::HasSubstr("no server called \"Shed\""));
}

TEST(HubList, TheFrameDoesNotWaitForAFarewell) {
    struct Lingerer {
        std::future<void> answer;
        std::promise<void> gone;

        ~Lingerer() {
            answer.wait();
            gone.set_value();
        }
    };
    std::promise<void> answer;
    std::unique_ptr<Lingerer, DeleteAside> lingerer(new Lingerer{answer.get_future(), {}});
    const std::future<void> gone = lingerer->gone.get_future();
    lingerer.reset();
    EXPECT_FALSE(hub_api::has_come(gone));
    answer.set_value();
    EXPECT_TRUE(eventually([&] { return hub_api::has_come(gone); }));
}

}  // namespace
}  // namespace recess::app
