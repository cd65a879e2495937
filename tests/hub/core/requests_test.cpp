#include <nlohmann/json.hpp>
#include <sstream>

#include "hub_api/core/signing.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

using testing::HasSubstr;

struct HubSignature : testing::Test {
    std::string sign(const std::string& body, std::int64_t off_ms = 0,
                     const std::string& host = "127.0.0.1") {
        return hub_api::Credential::make(player, host, hub.hub().now_ms() + off_ms,
                                         {hub.hub().identity().key(), "POST", target, body})
            .header();
    }
    std::string post(TestHub& to, const std::string& authorization, const std::string& body = "{}") const {
        const RawReply reply =
            raw_request(to.url(), "POST", target, body, {{"Authorization", authorization}});
        return fmt::format("{} {}", reply.status, reply.body);
    }

    TestHub hub{[](Settings& settings) { settings.host = "127.0.0.1"; }};
    net::Identity player = net::Identity::generate();
    std::string target{hub_api::forget_me.path};
};

TEST_F(HubSignature, WorksOnceOnAnyCopy) {
    TestHub copy([&](Settings& settings) { settings.database = hub.hub().settings().database; });
    const std::string signature = sign("{}");
    EXPECT_EQ(post(hub, signature), "200 {}");
    EXPECT_THAT(post(hub, signature), HasSubstr("401 {\"error\":\"this request has been made before"));
    EXPECT_THAT(post(copy, signature), HasSubstr("made before"));

    hub.skip_ms(3'600'000);
    hub.hub().chores().run("forget old signatures");
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM signatures"), 0);
    EXPECT_THAT(post(hub, signature), HasSubstr("401 {\"error\":\"the signature's time"));
}

TEST_F(HubSignature, CannotBeForgedAlteredOrTakenElsewhere) {
    std::string under_another_key = sign("{}");
    under_another_key.replace(7, 64, net::key_text(net::Identity::generate().key()));
    TestHub other;
    EXPECT_THAT(post(hub, under_another_key), HasSubstr("does not match"));
    EXPECT_THAT(post(hub, sign("{}"), "{ }"), HasSubstr("does not match"));
    EXPECT_THAT(post(other, sign("{}")), HasSubstr("does not match"));
    EXPECT_THAT(post(hub, sign("{}", 0, "hub.example.org")), HasSubstr("signed for another address"));
    EXPECT_THAT(post(hub, sign("{}", 600'000)), HasSubstr("time"));
    EXPECT_THAT(post(hub, "Bearer x"), HasSubstr("401 {\"error\":\"this needs the header"));
}

TEST_F(HubSignature, NeedsNoRightClockOnThePlayersSide) {
    hub.skip_ms(-400 * 86'400'000LL);
    const auto client = hub.client();
    EXPECT_NO_THROW(client->ask(hub_api::forget_me));
    hub.skip_ms(86'400'000);
    EXPECT_NO_THROW(client->ask(hub_api::forget_me));
}

TEST_F(HubSignature, LetsEvenABannedPlayerDeleteTheirDataButNotTheBan) {
    remember_name(*hub.db(), player.key(), "Ada");
    set_standing(*hub.db(), player.key(), Standing::banned);
    hub.client(player)->ask(hub_api::forget_me);
    EXPECT_EQ(hub.db()->number("SELECT COUNT(*) FROM players"), 0);
    EXPECT_EQ(standing_of(*hub.db(), player.key()), Standing::banned);
}

TEST_F(HubSignature, IsFollowedByAClearWordOnABadBody) {
    EXPECT_THAT(post(hub, sign("{"), "{"), HasSubstr("400 {\"error\":\"the message is not JSON"));
    const std::string deep(16'000, '[');
    EXPECT_THAT(post(hub, sign(deep), deep), HasSubstr("400"));
}

TEST(HubLimits, RefuseWhatIsTooLargeOrUnknown) {
    TestHub hub;
    const RawReply large = raw_request(hub.url(), "POST", "/v1/me/delete", std::string(5 << 20, ' '));
    EXPECT_EQ(large.status, 413);
    EXPECT_THAT(large.body, HasSubstr("at most 16384 bytes"));
    EXPECT_EQ(hub.get("/v1/nothing").status, 404);
    EXPECT_EQ(hub.get("/../../etc/passwd").status, 404);
    EXPECT_EQ(hub.get("/v1/me/delete").status, 405);
    EXPECT_NE(raw_request(hub.url(), "GET", "/healthz", "", {{"X-Long", std::string(40'000, 'a')}}).status,
              200);
    EXPECT_EQ(hub.get("/healthz").status, 200);
}

RawReply flood(TestHub& hub, const std::function<std::string(int)>& forwarded_for) {
    RawReply reply;
    for (int turn = 0; turn < 200 && reply.status != 429; ++turn)
        reply = raw_request(hub.url(), "GET", "/v1/hub", "", {{"X-Forwarded-For", forwarded_for(turn)}});
    return reply;
}

TEST(HubLimits, RefuseAFloodWhateverItClaimsToBeFrom) {
    TestHub hub([](Settings& settings) { settings.requests_per_s = 1; });
    RawReply reply = flood(hub, [](int turn) { return fmt::format("192.0.2.{}", turn); });
    EXPECT_EQ(reply.status, 429);
    EXPECT_EQ(reply.headers["Retry-After"], "1");
}

TEST(HubLimits, BehindAProxyRefuseOnlyTheFlooder) {
    TestHub hub([](Settings& settings) {
        settings.requests_per_s = 1;
        settings.http.trusts_proxy = true;
    });
    EXPECT_EQ(flood(hub, [](int turn) { return fmt::format("198.51.100.{}, 192.0.2.1", turn); }).status, 429);
    int answered = 0;  // One of them may share the flooder's slot.
    for (const char* other : {"192.0.2.2", "192.0.2.3", "2001:db8::1"})
        answered += raw_request(hub.url(), "GET", "/v1/hub", "", {{"X-Forwarded-For", other}}).status == 200;
    EXPECT_GE(answered, 2);
}

TEST(HubOperator, DescribesEveryRoute) {
    TestHub hub;
    const auto description = nlohmann::json::parse(hub.get("/openapi.json").body);
    EXPECT_EQ(description["openapi"], "3.1.0");
    for (const auto& [place, endpoint] : hub.hub().router().endpoints()) {
        const auto& operation = description["paths"]
                                    .at(std::string(place.first))
                                    .at(place.second == hub_api::Method::get ? "get" : "post");
        EXPECT_EQ(operation["security"].empty(), endpoint.route.access == hub_api::Access::anyone);
    }
    const auto reply = nlohmann::json::parse(hub.get("/v1/hub").body);
    const auto& shape =
        description["paths"]["/v1/hub"]["get"]["responses"]["200"]["content"]["application/json"]["schema"];
    EXPECT_EQ(shape["required"].size(), reply.size());
    for (const auto& name : shape["required"]) EXPECT_TRUE(reply.contains(name.get<std::string>()));
}

TEST(HubOperator, CountsRequestsForPrometheus) {
    TestHub hub;
    for (const char* target : {"/healthz", "/healthz", "/a\"b"}) hub.get(target);
    const std::string metrics = hub.get("/metrics").body;
    EXPECT_THAT(metrics, HasSubstr("recess_hub_requests_total{route=\"/healthz\",status=\"200\"} 2\n"));
    EXPECT_THAT(metrics, HasSubstr("recess_hub_requests_total{route=\"other\",status=\"404\"} 1\n"));
    EXPECT_THAT(metrics, HasSubstr("recess_hub_request_seconds_count 3\n"));
    std::istringstream lines(metrics);
    for (std::string line; std::getline(lines, line);)
        EXPECT_THAT(line, testing::MatchesRegex("# (HELP|TYPE) [a-z_]+ .+|[a-z_]+(\\{.+\\})? [-0-9.e]+"));
}

TEST(Download, FollowsTheExamplesOfRfc9110) {
    const std::string content = "0123456789";
    const auto part = [&](const char* range) {
        const HttpResponse response = download({.range = range}, content);
        return fmt::format("{} {}", static_cast<int>(response.status), response.body);
    };
    EXPECT_EQ(part("bytes=0-4"), "206 01234");
    EXPECT_EQ(part("bytes=7-"), "206 789");
    EXPECT_EQ(part("bytes=-2"), "206 89");
    EXPECT_EQ(part("bytes=8-99"), "206 89");
    EXPECT_EQ(part("bytes=-99"), "206 0123456789");
    EXPECT_EQ(part("bytes=10-"), "416 ");
    for (const char* ignored : {"", "bytes=0-0,-1", "bytes=5-2", "lines=1-2", "bytes=-"})
        EXPECT_EQ(part(ignored), "200 0123456789");
}

}  // namespace
}  // namespace recess::hub
