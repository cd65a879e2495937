#include <fmt/format.h>

#include <schema/schema.hpp>

#include "hub_api/core/encoding.hpp"
#include "hub_api/core/json.hpp"

namespace recess::hub_api {
namespace {

class JsonWriter : public Fields {
public:
    std::string out;

protected:
    bool omits_empty() const override { return true; }
    bool enter(std::string_view name, bool /*required*/) override {
        if (out.back() != '{') out += ',';
        out.append("\"").append(name).append("\":");
        return true;
    }
    void enter_item(std::size_t index) override {
        if (index > 0) out += ',';
    }
    void leave() override {}
    void open_object() override { out += '{'; }
    void close_object() override { out += '}'; }
    std::size_t open_list(std::size_t size, Limit /*limit*/) override {
        out += '[';
        return size;
    }
    void close_list() override { out += ']'; }

    void flag(bool& field) override { out += field ? "true" : "false"; }
    void integer(std::int64_t& field, Limit /*limit*/) override { out += fmt::format_int(field).c_str(); }
    void real(double& field) override { schema::write_json_number(field, out); }
    void text(std::string& field, Limit /*limit*/) override { quote(field); }
    void bytes(std::vector<std::uint8_t>& field, Limit /*limit*/) override { quote(to_base64(field)); }
    void key(net::PublicKey& field) override { quote(net::key_text(field)); }
    std::size_t one_of(std::size_t index, std::span<const std::string_view> names) override {
        quote(names[index]);
        return index;
    }

    virtual void quote(std::string_view text) { schema::write_json_string(text, out); }
};

class QueryWriter final : public JsonWriter {
    bool enter(std::string_view name, bool /*required*/) override {
        out.append(out.empty() ? "?" : "&").append(name).append("=");
        return true;
    }
    void open_object() override {}
    void close_object() override {}
    void real(double& field) override { quote(fmt::to_string(field)); }
    void quote(std::string_view text) override { out += percent_encoded(text); }
};

}  // namespace

std::string write_json(const Describe& message) {
    JsonWriter writer;
    message(writer);
    return std::move(writer.out);
}

std::string write_query(const Describe& message) {
    QueryWriter writer;
    message(writer);
    return std::move(writer.out);
}

}  // namespace recess::hub_api
