#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hub_api/core/json.hpp"
#include "hub_api/core/url.hpp"
#include "tests/support/scratch.hpp"

namespace recess::hub_api {
namespace {

struct Item {
    std::string name;
    int count = 3;

    void describe(Fields& f) {
        f.need("name", name, {1, 8});
        f.may("count", count, {0, 9});
    }
};

struct Basket {
    std::vector<Item> items;
    std::optional<double> weight;
    std::vector<std::uint8_t> label;

    void describe(Fields& f) {
        f.need("items", items, {0, 2});
        f.may("weight", weight);
        f.may("label", label);
    }
};

TEST(Message, IsWrittenAsJsonAndReadBack) {
    const std::string json = R"({"items":[{"name":"a\"🏀","count":9}],"weight":0.5,"label":"Zm9vYg=="})";
    EXPECT_EQ(to_json(Basket{{{"a\"🏀", 9}}, 0.5, {'f', 'o', 'o', 'b'}}), json);
    EXPECT_EQ(to_json(from_json<Basket>(json)), json);
    EXPECT_EQ(to_json(from_json<Basket>(R"({"later":1,"items":[{"name":"b"}]})")),
              R"({"items":[{"name":"b","count":3}],"label":""})");
}

TEST(Message, NamesTheFieldAtFault) {
    const auto fault = [](const char* json) { return test::error_of([&] { from_json<Basket>(json); }); };
    EXPECT_EQ(fault("{}"), "the message lacks \"items\"");
    EXPECT_EQ(fault(R"({"items":[{},{},{}]})"), "items has 3 items, more than 2");
    EXPECT_EQ(fault(R"({"items":[{"name":"a","count":10}]})"), "items[0].count is 10, outside 0 to 9");
    EXPECT_EQ(fault(R"({"items":[{"name":"a\u0000"}]})"),
              "items[0].name must be UTF-8 with no control characters");
    EXPECT_EQ(fault(R"({"items":[],"label":"*"})"), "label must be base64");
}

TEST(Message, TravelsInAQuery) {
    Item item{"a&b é", 7};
    EXPECT_EQ(write_query(described(item)), "?name=a%26b%20%C3%A9&count=7");
    read_query({{"count", "2"}, {"name", "12"}}, described(item));
    EXPECT_EQ(to_json(item), R"({"name":"12","count":2})");
}

TEST(HubAddress, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(Url::parse(" Hub.Example.org/ ").text(), "https://hub.example.org");
    EXPECT_EQ(Url::parse("192.0.2.7:27260").text(), "http://192.0.2.7:27260");
    EXPECT_EQ(Url::parse("192.0.2.7").text(), "http://192.0.2.7:27260");
    EXPECT_EQ(Url::parse("localhost/recess").text(), "http://localhost:27260/recess");
    EXPECT_EQ(Url::parse("https://192.0.2.7").text(), "https://192.0.2.7");
    EXPECT_EQ(Url::parse("HTTPS://example.org:8443/recess/").text(), "https://example.org:8443/recess");
    EXPECT_EQ(Url::parse("[2001:db8::7]:27260").host, "2001:db8::7");
    for (const char* wrong : {"", "ftp://example.org", "a b", "example.org:99999", "http://user@example.org"})
        EXPECT_THAT(test::error_of([&] { Url::parse(wrong); }), testing::HasSubstr("is not a hub's address"));
}

}  // namespace
}  // namespace recess::hub_api
