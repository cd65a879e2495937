#include "capture/server.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <httplib.h>

#include <future>
#include <set>

#include "core/files.hpp"
#include "tests/support/scratch.hpp"
#include "track/recording.hpp"
#include "track/shape.hpp"

namespace recess::capture {
namespace {

using testing::HasSubstr;

std::string walk_called(const std::string& name, int east_m = 30) {
    return fmt::format(R"({{"version":1,"name":"{}","GPS":[0,0,0, {},0,0, {},40,0]}})", name, east_m, east_m);
}

class Serving : public testing::Test {
protected:
    Options options(std::uint16_t port = 0) const {
        return {.bind = net::Address::loopback(0), .port = port, .folder = home_.path() / "trails"};
    }

    const Link& link() const { return server_->links().front(); }
    std::string token() const { return link().url.substr(link().url.find('#') + 1); }

    std::unique_ptr<httplib::SSLClient> phone(const std::string& bearer) const {
        auto client = std::make_unique<httplib::SSLClient>("127.0.0.1", link().address.port);
        client->enable_server_certificate_verification(false);
        client->set_read_timeout(120);
        if (!bearer.empty()) client->set_bearer_token_auth(bearer);
        return client;
    }

    /// The status, or 0 if no answer came.
    int upload(const std::string& body, const std::string& bearer) const {
        const httplib::Result result = phone(bearer)->Post("/walks", body, "application/json");
        return result ? result->status : 0;
    }

    test::Scratch home_;
    std::optional<Server> server_{options()};
};

TEST_F(Serving, GivesThePageAndNoOtherFile) {
    const httplib::Result page = phone("")->Get("/");
    ASSERT_TRUE(page);
    EXPECT_EQ(page->body, read_file("data/capture/index.html", 100'000));
    EXPECT_THAT(phone("")->Get("/main.js")->get_header_value("Content-Type"), HasSubstr("javascript"));
    for (const char* path : {"/jsconfig.json", "/../hoops/tuning.toml", "/walks"})
        EXPECT_EQ(phone("")->Get(path)->status, 404) << path;
}

TEST_F(Serving, RefusesAnUploadWithoutTheToken) {
    const std::string earlier = token();
    server_.emplace(options());
    for (const std::string& wrong : {std::string(), earlier, token().substr(1), token() + "0"})
        EXPECT_EQ(upload(walk_called("Mine"), wrong), 403) << wrong;
    EXPECT_TRUE(server_->take().empty());
    EXPECT_FALSE(exists(options().folder));
    EXPECT_EQ(upload(walk_called("Mine"), token()), 200);
}

TEST_F(Serving, TakesAWholeClassAtOnceEvenUnderOneName) {
    constexpr int pupils = 35;
    std::vector<std::future<int>> answers;
    answers.reserve(pupils);
    for (int pupil = 0; pupil < pupils; ++pupil) {
        answers.push_back(std::async(std::launch::async, [this, pupil] {
            return upload(walk_called("Our walk", 10 + pupil), token());
        }));
    }
    for (std::future<int>& status : answers) EXPECT_EQ(status.get(), 200);

    std::set<long> lengths;
    for (const Arrival& walk : server_->take())
        lengths.insert(std::lround(track::read_recording(walk.file).length_m));
    ASSERT_EQ(lengths.size(), pupils);
    EXPECT_EQ(*lengths.begin(), 50);
    EXPECT_EQ(*lengths.rbegin(), 50 + pupils - 1);
}

TEST_F(Serving, CountsThePhonesThatHaveYetToSend) {
    EXPECT_EQ(server_->phones_out(), 0);
    phone("")->Get("/");
    EXPECT_EQ(server_->phones_out(), 1);
    upload(walk_called("Back"), token());
    phone("")->Get("/");
    EXPECT_EQ(server_->phones_out(), 0);
}

TEST_F(Serving, TakesAnUploadAtTheLimitAndRefusesOneByteMore) {
    std::string body = walk_called("Roomy");
    body.resize(most_upload_bytes, ' ');
    EXPECT_EQ(upload(body, token()), 200);
    EXPECT_EQ(upload(body + ' ', token()), 413);
    EXPECT_EQ(server_->take().size(), 1);
}

TEST_F(Serving, CutsOffHeadersThatNeverEnd) {
    httplib::Headers headers;
    for (int line = 0; line < 1200; ++line) headers.emplace("Padding", std::string(8000, 'x'));
    const httplib::Result result = phone("")->Get("/", headers);
    EXPECT_TRUE(!result || result->status != 200);
    EXPECT_EQ(upload(walk_called("Next"), token()), 200);
}

TEST_F(Serving, SlowsDownOneAddressAfterItsBurst) {
    int taken = 0;
    while (taken < 10 * upload_burst && upload(walk_called("Again"), token()) == 200) ++taken;
    EXPECT_GE(taken, upload_burst);
    EXPECT_LT(taken, 10 * upload_burst);
    EXPECT_EQ(server_->take().size(), 1) << "it was the same walk each time";
}

TEST_F(Serving, TellsThePhoneWhatIsWrongWithAWalk) {
    const httplib::Result result = phone(token())->Post("/walks?file=notes.txt", "Dear diary", "text/plain");
    EXPECT_EQ(result->status, 422);
    EXPECT_THAT(result->body, HasSubstr("notes.txt"));
    EXPECT_EQ(upload(R"({"GPS":[0,0,0]})", token()), 422);
    EXPECT_TRUE(server_->take().empty());
}

TEST_F(Serving, HoldsItsPortAloneAndFreesItWhenItEnds) {
    const std::uint16_t port = link().address.port;
    EXPECT_THAT(test::error_of([&] { const Server second(options(port)); }),
                HasSubstr(fmt::format("127.0.0.1 at port {}: Address already in use", port)));
    upload(walk_called("Last"), token());
    server_.emplace(options(port));
    EXPECT_EQ(link().address.port, port);
}

TEST(Inbox, KeepsANameAsTextAndItsFileInTheFolder) {
    const test::Scratch folder;
    Inbox inbox(folder.path(), 10);
    EXPECT_EQ(inbox.receive(walk_called("../../<b>Zoë's</b> $(V)"), ""), "../../<b>Zoë's</b> $(V)");
    EXPECT_EQ(inbox.take().at(0).file, folder.path() / "b-Zoës-b-V.json");
    EXPECT_THAT(inbox.receive(walk_called(R"(red\u001b[31m)"), ""), testing::Not(HasSubstr("\x1b")));
    EXPECT_EQ(inbox.receive(walk_called(" "), ""), "A walk");

    std::string euros = "x";
    while (euros.size() < most_name_bytes + 20) euros += "€";
    const std::string cut = inbox.receive(walk_called(euros), "");
    EXPECT_LE(cut.size(), most_name_bytes);
    EXPECT_TRUE(cut.ends_with("€")) << cut;
}

TEST(Inbox, SaysWhenItIsFullOrCannotSave) {
    const test::Scratch folder;
    Inbox small(folder.path(), 1);
    small.receive(walk_called("One"), "");
    EXPECT_THROW(small.receive(walk_called("Two"), ""), NoRoom);

    Inbox homeless(folder.write("not-a-folder", ""), 1);
    EXPECT_THROW(homeless.receive(walk_called("One"), ""), NoRoom);
    EXPECT_TRUE(homeless.take().empty());
}

// The columns come from the experiment itself, and the rows are written as phyphox writes them.
TEST(Inbox, TakesThePhyphoxExperimentsExportAndForgetsWhereItWas) {
    const std::string experiment = read_file("data/capture/trail.phyphox", 100'000);
    const std::string before_name = "<data name=";
    std::string table;
    for (std::size_t at = 0; (at = experiment.find(before_name, at)) != std::string::npos;) {
        at += before_name.size();
        table += (table.empty() ? "" : ",") + experiment.substr(at, experiment.find('>', at) - at);
    }
    table +=
        "\n1.2E1,5.212340000E1,4.567800000E0,NaN,4.0E0,0.0E0,5.0E0"
        "\n4.0E1,5.212367000E1,4.567800000E0,NaN,4.0E0,2.5E3,0.0E0\n";

    const test::Scratch folder;
    Inbox inbox(folder.path(), 1);
    EXPECT_EQ(inbox.receive(table, "Baker Street.csv"), "A walk");
    const Arrival walk = inbox.take().at(0);
    EXPECT_NEAR(walk.length_m, 30.04, 0.05);
    EXPECT_EQ(walk.path.points.front().dangers, (track::Dangers{0, 0}));
    EXPECT_EQ(walk.path.points.back().dangers, (track::Dangers{0.5F, 1}));
    EXPECT_THAT(read_file(walk.file, 100'000), testing::Not(HasSubstr("52.12")));
    EXPECT_EQ(walk.file.filename(), "A-walk.json");
    EXPECT_EQ(track::read_recording(walk.file).samples.back().light_lux, 2500);
}

TEST(Inbox, KeepsAGpxSoThatTheSettingsStillShapeIt) {
    std::string points;
    for (int i = 0; i <= 90; ++i) points += fmt::format(R"(<trkpt lat="{}" lon="7.5"/>)", 45 + i * 1e-4);
    const test::Scratch folder;
    Inbox inbox(folder.path(), 1);
    inbox.receive("<gpx><trk><name>Elm Road</name><trkseg>" + points + "</trkseg></trk></gpx>",
                  "Elm Road.gpx");
    const std::filesystem::path file = inbox.take().at(0).file;
    EXPECT_THAT(file.filename().string() + read_file(file, 100'000), testing::Not(HasSubstr("Elm")));

    const track::Recording kept = track::read_recording(file);
    EXPECT_FALSE(kept.shaped);
    const track::Path calm = track::shape(kept, {.length_m = 600, .difficulty = 0});
    EXPECT_NEAR(length_of(calm), 600, 2);
    for (const track::Point& point : calm.points) EXPECT_EQ(point.dangers, track::Dangers{});
}

}  // namespace
}  // namespace recess::capture
