#include <fmt/format.h>

#include "core/toml.hpp"

namespace recess {
namespace {

/// JSON's escapes are TOML's too, but TOML also forbids a bare Delete.
std::string toml_string(std::string_view text) {
    std::string json;
    schema::write_json_string(text, json);
    std::string spelt;
    for (const char letter : json)
        spelt += letter == '\x7F' ? std::string("\\u007F") : std::string(1, letter);
    return spelt;
}

/// The shortest that reads back exactly.
std::string toml_real(const schema::Node& field, const void* at) {
    const double number = field.get(at);
    const std::string digits = field.storage == schema::Storage::f32
                                   ? fmt::format("{}", static_cast<float>(number))
                                   : fmt::format("{}", number);
    return digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits;
}

std::vector<std::string> toml_elements(const schema::Node& field, const void* at) {
    std::vector<std::string> elements(field.length(at));
    for (std::size_t i = 0; i < elements.size(); ++i)
        elements[i] = toml_value(field.element(), field.element().in(at, i));
    return elements;
}

std::vector<std::string> toml_pairs(const schema::Node& table, const void* at) {
    std::vector<std::string> pairs;
    pairs.reserve(table.children.size());
    for (const schema::Node& child : table.children)
        pairs.push_back(fmt::format("{} = {}", child.name, toml_value(child, child.in(at))));
    return pairs;
}

}  // namespace

std::string toml_value(const schema::Node& field, const void* at) {
    switch (field.kind) {
        case schema::Kind::boolean: return field.get_integer(at) != 0 ? "true" : "false";
        case schema::Kind::integer: return std::to_string(field.get_integer(at));
        case schema::Kind::real: return toml_real(field, at);
        case schema::Kind::enumeration: return toml_string(field.enumerator(field.get_integer(at))->name);
        case schema::Kind::text: return toml_string(field.text(at));
        case schema::Kind::structure: return fmt::format("{{ {} }}", fmt::join(toml_pairs(field, at), ", "));
        default: return fmt::format("[{}]", fmt::join(toml_elements(field, at), ", "));
    }
}

std::string to_toml(const schema::Schema& schema, const void* value, RemarkOn remark_on) {
    std::string keys;
    std::string lists;
    std::string tables;  // Last, since a key that followed one would be part of it.
    for (const schema::Node& field : schema.root().children) {
        const void* at = field.in(value);
        const std::string_view remark = remark_on(field.name);
        const std::string above = remark.empty() ? "\n" : fmt::format("\n# {}\n", remark);
        if (field.kind == schema::Kind::structure) {
            tables += fmt::format("{}[{}]\n{}\n", above, field.name, fmt::join(toml_pairs(field, at), "\n"));
        } else if (field.kind != schema::Kind::list) {
            keys += fmt::format("{} = {}{}{}\n", field.name, toml_value(field, at),
                                remark.empty() ? "" : "  # ", remark);
        } else if (field.length(at) == 0) {
            lists += fmt::format("{}{} = []\n", above, field.name);
        } else {
            lists += fmt::format("{}{} = [\n    {},\n]\n", above, field.name,
                                 fmt::join(toml_elements(field, at), ",\n    "));
        }
    }
    return keys + lists + tables;
}

}  // namespace recess
