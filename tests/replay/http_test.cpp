#include <gmock/gmock.h>
#include <httplib.h>

#include <atomic>
#include <chrono>
#include <thread>

#include <replay/http_store.hpp>

#include "tests/replay/support.hpp"

namespace arena {
namespace {

using replay::HttpStore;
using testing::HasSubstr;

/// A static file server on loopback that also takes uploads.
class Http : public testing::Test {
protected:
    Http() {
        server.set_mount_point("/", (scratch / ".").string());
        server.set_keep_alive_max_count(1);
        server.set_file_request_handler([this](const httplib::Request& request, httplib::Response&) {
            for (const auto& [first, last] : request.ranges)
                bytes_asked += static_cast<std::size_t>(last - first + 1);
        });
        server.Put("/uploads/(.+)", [this](const httplib::Request& request, httplib::Response& response) {
            response.status = request.get_header_value("Authorization") == "Bearer key" ? 201 : 403;
            if (response.status == 201)
                std::ofstream(scratch / request.matches[1].str(), std::ios::binary) << request.body;
        });
        server.Get("/moved",
                   [](const auto&, httplib::Response& response) { response.set_redirect("/match.replay"); });
        server.Get("/no-ranges", [](const auto&, httplib::Response& response) {
            response.status = 200;
            response.set_content("all of it", "text/plain");
        });
        base = "http://127.0.0.1:" + std::to_string(server.bind_to_any_port("127.0.0.1"));
        thread = std::thread([this] { server.listen_after_bind(); });
        while (!server.is_running()) std::this_thread::yield();
    }

    ~Http() override { stop(); }

    void stop() {
        server.stop();
        if (thread.joinable()) thread.join();
    }

    /// Noise, so that the file is large without taking long to make.
    using Noise = std::array<std::uint64_t, 16>;
    void record_noise() {
        replay::RecorderOf<Noise> recorder({"noise", 10}, {&file});
        std::mt19937_64 random(5);
        for (std::uint64_t tick = 0; tick < 6000; ++tick) {
            Noise noise{};
            std::ranges::generate(noise, std::ref(random));
            noise[0] = tick;
            recorder.record(noise);
        }
    }

    const Scratch scratch;
    const replay::HttpOptions authorised{.headers = {{"Authorization", "Bearer key"}}};
    replay::FileStore file{scratch / "match.replay"};
    httplib::Server server;
    std::string base;
    std::thread thread;
    std::atomic<std::size_t> bytes_asked = 0;
};

TEST_F(Http, PlaysFromAStaticServer) {
    ASSERT_TRUE(record_match({&file}, 200));
    EXPECT_EQ(exported(HttpStore(base + "/match.replay")), trace(0, 200));
    EXPECT_EQ(must(HttpStore(base + "/moved").info()).frames, 200);
}

TEST_F(Http, SeeksWithoutDownloadingTheWholeAndPausesWhenTheServerGoes) {
    record_noise();
    auto player = must(replay::PlayerOf<Noise>::open(HttpStore(base + "/match.replay")));
    player.seek(300);
    EXPECT_EQ(player.state()[0], 3000U);
    EXPECT_GT(bytes_asked, 0U);
    EXPECT_LT(bytes_asked, std::filesystem::file_size(scratch / "match.replay") / 2);

    stop();
    player.seek(150);
    EXPECT_THAT(player.status().error().message, HasSubstr("cannot connect"));
    EXPECT_EQ(player.state()[0], 3000U);
}

TEST_F(Http, FetchesAheadOfThePlayhead) {
    record_noise();
    auto player = must(replay::PlayerOf<Noise>::open(HttpStore(base + "/match.replay")));
    const auto play_until = [&](int seconds) {
        while (player.time() < seconds && player.status()) player.advance(0.5);
    };
    const std::size_t to_open = bytes_asked;
    play_until(30);  // A page holds nearly 50 s of noise.
    for (int waits = 0; bytes_asked == to_open && waits < 3000; ++waits)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));

    stop();
    play_until(80);
    EXPECT_TRUE(player.status());
    EXPECT_EQ(player.state()[0], 800U);
}

TEST_F(Http, UploadsAFinishedReplay) {
    ASSERT_TRUE(record_match({&file}, 100));
    ASSERT_TRUE(HttpStore(base + "/uploads/copy.replay", authorised).upload(file));
    EXPECT_EQ(exported(HttpStore(base + "/copy.replay")), trace(0, 100));
    EXPECT_THAT(HttpStore(base + "/uploads/copy.replay").upload(file).error().message, HasSubstr("403"));

    BufferStore unfinished = recorded(100);
    unfinished.bytes.pop_back();
    EXPECT_EQ(HttpStore(base + "/uploads/x", authorised).upload(unfinished).error().fault,
              replay::Fault::cut_short);
}

TEST_F(Http, TakesARecordingLikeAnyStore) {
    HttpStore store(base + "/uploads/live.replay", authorised);
    ASSERT_TRUE(record_match({&store}, 100));
    EXPECT_EQ(exported(replay::FileStore(scratch / "live.replay")), trace(0, 100));
}

TEST_F(Http, SaysWhatIsWrong) {
    std::ofstream(scratch / "page.html") << "<html>Not a replay</html>";
    const auto failure = [](const std::string& url) { return HttpStore(url).info().error().message; };
    EXPECT_EQ(failure(base + "/absent"), base + "/absent: the server answered with HTTP status 404");
    EXPECT_THAT(failure(base + "/page.html"), HasSubstr("not a replay"));
    EXPECT_THAT(failure(base + "/no-ranges"), HasSubstr("range requests"));
    for (const std::string& url :
         {"ftp" + base.substr(4) + "/a", base, base + "99999999999/a", std::string("http:///a")}) {
        EXPECT_THAT(failure(url), HasSubstr("not a URL"));
    }
}

}  // namespace
}  // namespace arena
