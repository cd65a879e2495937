#include <charconv>
#include <cmath>

#include <schema/schema.hpp>

#include "storage.hpp"
#include "utf8.hpp"

namespace schema {
namespace {

template <class T>
void write_number(T number, std::string& out) {
    if (!std::isfinite(static_cast<double>(number))) {
        out += "null";
        return;
    }
    std::array<char, 32> digits;
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

void write_value(const Node& node, const void* at, std::string& out);

/// `opened` is true when the object already has a member.
void write_members(const Node& node, const void* at, bool opened, std::string& out) {
    for (const Node& field : node.children) {
        if (std::exchange(opened, true)) out += ',';
        write_json_string(field.name, out);
        out += ':';
        write_value(field, field.in(at), out);
    }
    out += '}';
}

void write_elements(const Node& node, const void* at, std::string& out) {
    out += '[';
    for (std::size_t i = 0; i < node.length(at); ++i) {
        if (i > 0) out += ',';
        write_value(node.element(), node.element().in(at, i), out);
    }
    out += ']';
}

void write_alternative(const Node& node, const void* at, std::string& out) {
    const Node* held = node.alternative(at);
    if (held == nullptr) {
        out += "null";
        return;
    }
    out += "{\"type\":";
    write_json_string(held->name, out);
    write_members(*held, held->in(at), true, out);
}

void write_value(const Node& node, const void* at, std::string& out) {
    switch (node.kind) {
        case Kind::boolean: out += node.get_integer(at) != 0 ? "true" : "false"; return;
        case Kind::text: return write_json_string(node.text(at), out);
        case Kind::structure: return write_members(node, at, false, out += '{');
        case Kind::array:
        case Kind::list: return write_elements(node, at, out);
        case Kind::variant: return write_alternative(node, at, out);
        case Kind::enumeration:
            if (const Enumerator* known = node.enumerator(node.get_integer(at))) {
                return write_json_string(known->name, out);
            }
            [[fallthrough]];
        case Kind::integer:
        case Kind::real: return with_type(node.storage, [&]<class T>(T) { write_number(load<T>(at), out); });
    }
}

bool needs_no_escape(char c) {
    return c >= ' ' && c <= '~' && c != '"' && c != '\\';
}

}  // namespace

void write_json_string(std::string_view text, std::string& out) {
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    while (!text.empty()) {
        const auto first = static_cast<std::uint8_t>(text[0]);
        auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(text, needs_no_escape) - text.begin());
        if (length == 0 && first >= 0x80) length = utf8_length(text);
        if (length > 0) {
            out += text.substr(0, length);
        } else if (first >= 0x80) {
            out += "\\ufffd";
        } else if (first == '"' || first == '\\') {
            out += {'\\', text[0]};
        } else {
            out += {'\\', 'u', '0', '0', hex[first / 16], hex[first % 16]};
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    out += '"';
}

void write_json_number(double number, std::string& out) {
    write_number(number, out);
}

void Schema::write_json(const void* value, std::string& out) const {
    write_value(root(), value, out);
}

std::string Schema::json(const void* value) const {
    std::string out;
    write_json(value, out);
    return out;
}

}  // namespace schema
