#include <fmt/format.h>

#include "hub_api/core/json.hpp"

namespace recess::hub_api {
namespace {

class SchemaWriter : public Fields {
public:
    std::string out;

protected:
    bool enter(std::string_view name, bool required) override {
        out += fmt::format(R"({}"{}":)", out.back() == '{' ? "" : ",", name);
        if (required) required_.back().push_back(fmt::format(R"("{}")", name));
        return true;
    }
    void enter_item(std::size_t /*index*/) override {}
    void leave() override {}
    void open_object() override {
        out += R"({"type":"object","properties":{)";
        required_.emplace_back();
    }
    void close_object() override {
        out += fmt::format(R"(}},"required":[{}]}})", fmt::join(required_.back(), ","));
        required_.pop_back();
    }
    std::size_t open_list(std::size_t /*size*/, Limit limit) override {
        out += fmt::format(R"({{"type":"array"{},"items":)", bounds(limit, "minItems", "maxItems"));
        return 1;
    }
    void close_list() override { out += '}'; }

    void flag(bool& /*field*/) override { out += R"({"type":"boolean"})"; }
    void integer(std::int64_t& /*field*/, Limit limit) override {
        out += fmt::format(R"({{"type":"integer"{}}})", bounds(limit, "minimum", "maximum"));
    }
    void real(double& /*field*/) override { out += R"({"type":"number"})"; }
    void text(std::string& /*field*/, Limit limit) override {
        out += fmt::format(R"({{"type":"string"{}}})", bounds(limit, "minLength", "maxLength"));
    }
    void bytes(std::vector<std::uint8_t>& /*field*/, Limit /*limit*/) override {
        out += R"({"type":"string","contentEncoding":"base64"})";
    }
    void key(net::PublicKey& /*field*/) override {
        out += R"({"type":"string","pattern":"^[0-9a-fA-F]{64}$"})";
    }
    std::size_t one_of(std::size_t index, std::span<const std::string_view> names) override {
        out += fmt::format(R"({{"enum":["{}"]}})", fmt::join(names, R"(",")"));
        return index;
    }

private:
    static std::string bounds(Limit limit, std::string_view least, std::string_view most) {
        std::string members;
        if (limit.least != Limit{}.least) members += fmt::format(R"(,"{}":{})", least, limit.least);
        if (limit.most != Limit{}.most) members += fmt::format(R"(,"{}":{})", most, limit.most);
        return members;
    }

    std::vector<std::vector<std::string>> required_;  ///< For each object that is open.
};

class ParameterWriter final : public SchemaWriter {
    bool enter(std::string_view name, bool required) override {
        out += fmt::format(R"({{"name":"{}","in":"query","required":{},"schema":)", name, required);
        return true;
    }
    void leave() override { out += "},"; }
    void open_object() override {}
    void close_object() override {}
};

}  // namespace

std::string write_schema(const Describe& message) {
    SchemaWriter writer;
    message(writer);
    return std::move(writer.out);
}

std::string write_query_parameters(const Describe& message) {
    ParameterWriter writer;
    message(writer);
    return std::move(writer.out);
}

}  // namespace recess::hub_api
