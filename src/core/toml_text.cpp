#include "core/toml_text.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess {
namespace {

/// Each keeps its line ending.
using TextLines = std::vector<std::string>;

/// Of a list or a text that runs over several lines.
constexpr std::size_t longest_statement_lines = 16;
/// The parser recurses through dotted keys.
constexpr int most_dots = 64;

TextLines split_lines(std::string_view text) {
    TextLines lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return lines;
}

std::string joined(std::span<const std::string> lines) {
    return fmt::format("{}", fmt::join(lines, ""));
}

std::optional<BadLine> first_mistake(std::span<const std::string> lines) {
    try {
        static_cast<void>(toml::parse(joined(lines)));
        return std::nullopt;
    } catch (const toml::parse_error& error) {
        return BadLine{std::max(static_cast<int>(error.source().begin.line), 1),
                       explain_toml_mistake(error.description())};
    }
}

/// How many of `lines` make the shortest whole statement, or 0 if the first starts none.
std::size_t statement_length(std::span<const std::string> lines) {
    for (std::size_t count = 1; count <= std::min(lines.size(), longest_statement_lines); ++count) {
        const std::optional<BadLine> mistake = first_mistake(lines.first(count));
        if (!mistake) return count;
        if (static_cast<std::size_t>(mistake->number) < count) break;
    }
    return 0;
}

/// Columns count characters, from 1.
std::size_t byte_of_column(std::string_view line, std::size_t column) {
    for (std::size_t byte = 0; byte < line.size(); ++byte) {
        if ((static_cast<unsigned char>(line[byte]) & 0xC0U) != 0x80U && --column == 0) return byte;
    }
    return line.size();
}

void rewrite(TextLines& lines, const toml::source_region& old, std::string_view value, OldLine old_line,
             std::string_view ending) {
    const auto first = lines.begin() + old.begin.line - 1;
    const auto last = lines.begin() + old.end.line - 1;
    TextLines replacement;
    // A value of several lines may have comments inside it.
    if (old_line == OldLine::kept_as_comment || first != last) {
        for (auto line = first; line <= last; ++line) {
            replacement.push_back(fmt::format("# {}{}", *line, line->ends_with('\n') ? "" : ending));
        }
    }
    replacement.push_back(fmt::format("{}{}{}", first->substr(0, byte_of_column(*first, old.begin.column)),
                                      value, last->substr(byte_of_column(*last, old.end.column))));
    lines.insert(lines.erase(first, last + 1), replacement.begin(), replacement.end());
}

/// Puts a new key straight after its table's header, or else above the first header.
void insert_key(TextLines& lines, const toml::table& root, std::string_view key, std::string_view value,
                std::string_view ending) {
    std::size_t place = lines.size();
    for (const auto& [name, node] : root) {
        const std::size_t line = node.source().begin.line - 1;
        const std::size_t start = lines[line].find_first_not_of(" \t");
        if (start == std::string::npos || lines[line][start] != '[') continue;
        if (key.starts_with(fmt::format("{}.", name.str()))) {
            key.remove_prefix(name.length() + 1);
            place = line + 1;
            break;
        }
        place = std::min(place, line);
    }
    if (place > 0 && !lines[place - 1].ends_with('\n')) lines[place - 1] += ending;
    lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(place),
                 fmt::format("{} = {}{}", key, value, ending));
}

}  // namespace

std::string explain_toml_mistake(std::string_view description) {
    const auto says = [&](std::string_view words) {
        return description.find(words) != std::string_view::npos;
    };
    std::string cause = printable(description);
    if (says("could not determine value type")) cause += ". Text goes in \"quotes\"";
    if (says("whitespace, saw ','")) cause += ". A decimal takes a point, and a list goes in [brackets]";
    return cause;
}

SalvagedToml salvage_toml(std::string_view text) {
    TextLines lines = split_lines(text);
    std::vector<BadLine> bad_lines;
    const auto drop = [&](std::size_t line, std::string cause) {
        bad_lines.push_back({static_cast<int>(line + 1), std::move(cause)});
        lines[line] = "\n";
    };
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!lines[line].starts_with('#') && std::ranges::count(lines[line], '.') > most_dots) {
            drop(line, fmt::format("it has more than the limit of {} dots", most_dots));
        }
    }
    // One statement at a time, since the parser blames a bracket that is left open on the good line after it.
    for (std::size_t line = first_mistake(lines) ? 0 : lines.size(); line < lines.size();) {
        const std::span<const std::string> rest = std::span(lines).subspan(line);
        const std::size_t length = statement_length(rest);
        if (length == 0) drop(line, first_mistake(rest.first(1))->cause);
        line += std::max<std::size_t>(length, 1);
    }
    while (std::optional<BadLine> repeat = first_mistake(lines)) {
        std::size_t line = std::min(static_cast<std::size_t>(repeat->number), lines.size()) - 1;
        while (line > 0 && lines[line] == "\n") --line;
        drop(line, std::move(repeat->cause));
    }
    std::ranges::stable_sort(bad_lines, {}, &BadLine::number);
    return {joined(lines), std::move(bad_lines)};
}

std::string with_toml_value(std::string_view text, std::string_view key, std::string_view value,
                            OldLine old_line) {
    TextLines lines = split_lines(text);
    const std::string_view ending = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
    const SalvagedToml before = salvage_toml(text);
    const toml::table root = toml::parse(before.text);
    if (const toml::node* old = root.at_path(key).node()) {
        rewrite(lines, old->source(), value, old_line, ending);
    } else {
        insert_key(lines, root, key, value, ending);
    }
    if (salvage_toml(joined(lines)).bad_lines.size() > before.bad_lines.size()) {
        throw Error("{} clashes with a line that is already there; remove that line", key);
    }
    return joined(lines);
}

}  // namespace recess
