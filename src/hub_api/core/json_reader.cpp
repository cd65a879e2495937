#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/error.hpp"
#include "core/rapidjson.hpp"
#include "core/text.hpp"
#include "hub_api/core/encoding.hpp"
#include "hub_api/core/json.hpp"

namespace recess::hub_api {
namespace {

class JsonReader final : public Fields {
public:
    /// In a query, numbers and flags are texts too.
    JsonReader(const rapidjson::Value& root, bool is_query) : places_{{&root, {}, 0}}, is_query_(is_query) {}

private:
    struct Place {
        const rapidjson::Value* value;
        std::string_view name;  ///< Empty for an item of a list.
        std::size_t index;
    };

    const rapidjson::Value& here() const { return *places_.back().value; }

    [[noreturn]] void fail(std::string_view reason) const {
        std::string path;
        for (const Place& place : std::span(places_).subspan(1)) {
            if (place.name.empty())
                path += fmt::format("[{}]", place.index);
            else
                path.append(path.empty() ? "" : ".").append(place.name);
        }
        throw Error("{} {}", path.empty() ? "the message" : path, reason);
    }
    void check_size(std::size_t size, Limit limit, std::string_view unit) const {
        if (std::cmp_less(size, limit.least))
            fail(fmt::format("has {} {}, fewer than {}", size, unit, limit.least));
        if (std::cmp_greater(size, limit.most))
            fail(fmt::format("has {} {}, more than {}", size, unit, limit.most));
    }
    std::string_view string() const {
        if (!here().IsString()) fail("must be a string");
        return {here().GetString(), here().GetStringLength()};
    }
    template <class Number>
    bool parse(Number& number) const {
        if (!is_query_) return false;
        const std::string_view digits = string();
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return fault == std::errc() && end == digits.data() + digits.size();
    }

    bool enter(std::string_view name, bool required) override {
        const auto found =
            here().FindMember(rapidjson::Value(rapidjson::StringRef(name.data(), name.size())));
        if (found == here().MemberEnd() || found->value.IsNull()) {
            if (required) fail(fmt::format("lacks \"{}\"", name));
            return false;
        }
        places_.push_back({&found->value, name, 0});
        return true;
    }
    void enter_item(std::size_t index) override {
        places_.push_back({&here()[static_cast<rapidjson::SizeType>(index)], {}, index});
    }
    void leave() override { places_.pop_back(); }
    void open_object() override {
        if (!here().IsObject()) fail("must be an object");
    }
    void close_object() override {}
    std::size_t open_list(std::size_t /*size*/, Limit limit) override {
        if (!here().IsArray()) fail("must be an array");
        check_size(here().Size(), limit, "items");
        return here().Size();
    }
    void close_list() override {}

    void flag(bool& field) override {
        if (here().IsBool())
            field = here().GetBool();
        else if (is_query_ && (string() == "true" || string() == "false"))
            field = string() == "true";
        else
            fail("must be true or false");
    }
    void integer(std::int64_t& field, Limit limit) override {
        if (here().IsInt64())
            field = here().GetInt64();
        else if (!parse(field))
            fail("must be a whole number");
        if (field < limit.least || field > limit.most)
            fail(fmt::format("is {}, outside {} to {}", field, limit.least, limit.most));
    }
    void real(double& field) override {
        if (here().IsNumber())
            field = here().GetDouble();
        else if (!parse(field) || !std::isfinite(field))
            fail("must be a number");
    }
    void text(std::string& field, Limit limit) override {
        check_size(string().size(), limit, "bytes");
        field = string();
        if (printable(field) != field) fail("must be UTF-8 with no control characters");
    }
    void bytes(std::vector<std::uint8_t>& field, Limit limit) override {
        std::optional<std::vector<std::uint8_t>> decoded = from_base64(string());
        if (!decoded) fail("must be base64");
        check_size(decoded->size(), limit, "bytes");
        field = std::move(*decoded);
    }
    void key(net::PublicKey& field) override {
        const std::optional<net::PublicKey> parsed = net::parse_key(string());
        if (!parsed) fail("must be a key of 64 hexadecimal digits");
        field = *parsed;
    }
    std::size_t one_of(std::size_t /*index*/, std::span<const std::string_view> names) override {
        const auto found = std::ranges::find(names, string());
        if (found == names.end()) fail(fmt::format("must be one of {}", fmt::join(names, ", ")));
        return static_cast<std::size_t>(found - names.begin());
    }

    std::vector<Place> places_;
    bool is_query_;
};

}  // namespace

void read_json(std::string_view json, const Describe& message) {
    // Parsing without recursion makes any depth of nesting harmless.
    constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag |
                               rapidjson::kParseFullPrecisionFlag;
    rapidjson::Document document;
    if (document.Parse<flags>(json.data(), json.size()).HasParseError()) {
        throw Error("the message is not JSON at byte {}: {}", document.GetErrorOffset(),
                    rapidjson::GetParseError_En(document.GetParseError()));
    }
    JsonReader reader(document, /*is_query=*/false);
    message(reader);
}

void read_query(const Query& query, const Describe& message) {
    rapidjson::Document document(rapidjson::kObjectType);
    for (const auto& [name, value] : query) {
        document.AddMember(rapidjson::StringRef(name.data(), name.size()),
                           rapidjson::StringRef(value.data(), value.size()), document.GetAllocator());
    }
    JsonReader reader(document, /*is_query=*/true);
    message(reader);
}

}  // namespace recess::hub_api
