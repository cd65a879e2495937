#include "track/formats/json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/table.hpp"
#include "track/formats/readers.hpp"

namespace recess::track {
namespace {

const Json* find_own_path(const Json& value) {
    const Json* found = nullptr;
    if (value.is_list()) {
        value.for_each([&](const Json& item) { found = found != nullptr ? found : find_own_path(item); });
        return found;
    }
    bool has_records = false;
    value["gps"].for_each(
        [&](const Json& item) { has_records |= item.is_object() && item["x"].text().empty(); });
    return value["gps"].is_list() && !has_records ? &value : nullptr;
}

}  // namespace

/// The names in capitals are RapidJSON's.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    bool Default() { return add(Json::Kind::scalar); }
    bool Bool(bool value) { return add(Json::Kind::scalar, value ? "true" : "false"); }
    bool String(const char* text, unsigned size, bool /*copy*/) {
        return add(Json::Kind::scalar, {text, size});
    }
    bool Key(const char* text, unsigned size, bool /*copy*/) { return add(Json::Kind::key, {text, size}); }
    bool StartObject() { return open(Json::Kind::object); }
    bool EndObject(unsigned /*count*/) { return close(); }
    bool StartArray() { return open(Json::Kind::list); }
    bool EndArray(unsigned /*count*/) { return close(); }

    std::vector<Json> values;

private:
    static constexpr std::size_t most_values = 6 * most_samples;

    bool add(Json::Kind kind, std::string_view text = "") {
        if (values.size() == most_values) refuse_count();
        Json& value = values.emplace_back();
        value.kind_ = kind;
        value.text_ = text.data();
        value.size_ = static_cast<std::uint32_t>(text.size());
        return true;
    }

    bool open(Json::Kind kind) {
        if (std::ssize(open_) > most_nesting) refuse_nesting();
        open_.push_back(values.size());
        return add(kind);
    }

    bool close() {
        values[open_.back()].span_ = (values.size() - open_.back()) & 0xFFF'FFFU;
        open_.pop_back();
        return true;
    }

    std::vector<std::size_t> open_;
};

const Json& Json::operator[](std::string_view name) const {
    static const Json nothing;
    const Json* found = &nothing;
    if (!is_object()) return nothing;
    for_each([&](const Json& member) {
        if (plain_name(member.key()) == name) found = &member;
    });
    return *found;
}

std::vector<Json> parse_json(std::string& text) {
    using namespace rapidjson;
    constexpr unsigned flags = kParseInsituFlag | kParseStopWhenDoneFlag | kParseNumbersAsStringsFlag |
                               kParseCommentsFlag | kParseTrailingCommasFlag | kParseNanAndInfFlag;
    JsonBuilder builder;
    builder.StartArray();
    InsituStringStream stream(text.data());
    Reader reader;
    while (reader.Parse<flags>(stream, builder)) continue;
    if (const ParseErrorCode error = reader.GetParseErrorCode(); error != kParseErrorDocumentEmpty) {
        const std::size_t at = reader.GetErrorOffset();
        if (at >= text.size()) throw Error("is JSON that is cut short; copy or export it again");
        // Strings are unescaped where they lie, which makes line ends that the file does not have.
        std::ptrdiff_t line = 1 + std::ranges::count(std::string_view(text).substr(0, at), '\n');
        for (const Json& value : builder.values) line -= std::ranges::count(value.text(), '\n');
        throw Error("is not valid JSON, on line {}: {}", line, GetParseError_En(error));
    }
    builder.EndArray(0);
    return std::move(builder.values);
}

Log read_json(std::string text) {
    const std::vector<Json> values = parse_json(text);
    const Json& documents = values.front();
    if (const Json* own = find_own_path(documents)) return read_own_json(*own);
    if (std::optional<Log> log = read_geojson(documents)) return std::move(*log);
    return read_json_table(documents);
}

}  // namespace recess::track
