#pragma once

// Options' values, from text. Those that take the option's name throw an Error that says what it takes.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/roster.hpp"
#include "core/text.hpp"

namespace recess::cli {

template <class Number>
std::optional<Number> number_within(std::string_view text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most)
        return number;
    return std::nullopt;
}

template <class Number>
Number whole_number(std::string_view option, std::string_view text, Number least, Number most) {
    if (const auto number = number_within(text, least, most)) return *number;
    throw Error("{} is '{}', but takes a whole number from {} to {}", option, printable(text), least, most);
}

template <class Enum>
Enum one_of(std::string_view option, std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, text);
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    throw Error("{} is '{}', but takes one of: {}", option, printable(text), fmt::join(names, ", "));
}

std::uint32_t parse_seed(std::string_view text);
/// "pro", or "rookie,legend".
std::vector<Skill> parse_skills(std::string_view text);
int parse_count(std::string_view option, std::string_view text, int most);
/// A place in a recording, which may be 0.
double parse_time(std::string_view option, std::string_view text);
double parse_seconds(std::string_view option, std::string_view text);

}  // namespace recess::cli
