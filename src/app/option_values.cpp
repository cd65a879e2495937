#include "app/option_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

constexpr glm::ivec2 smallest_picture{320, 180};
constexpr glm::ivec2 largest_picture{7680, 4320};
constexpr double longest_s = 86400;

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

}  // namespace

std::uint32_t parse_seed(std::string_view text) {
    return whole_number("--seed", text, std::uint32_t{0}, std::numeric_limits<std::uint32_t>::max());
}

std::vector<Skill> parse_skills(std::string_view text) {
    constexpr std::array<std::string_view, 3> names{"rookie", "pro", "legend"};
    std::vector<Skill> skills;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        skills.push_back(one_of<Skill>("--skill", text.substr(start, end - start), names));
        start = end + 1;
    }
    return skills;
}

glm::ivec2 parse_window(std::string_view text) {
    if (const std::size_t x = text.find('x'); x != std::string_view::npos) {
        const auto width = number_within(text.substr(0, x), smallest_picture.x, largest_picture.x);
        const auto height = number_within(text.substr(x + 1), smallest_picture.y, largest_picture.y);
        if (width && height) return {*width, *height};
    }
    throw Error("--window is '{}', but takes a size from {}x{} to {}x{}", printable(text), smallest_picture.x,
                smallest_picture.y, largest_picture.x, largest_picture.y);
}

gfx::Quality parse_quality(std::string_view text) {
    return one_of<gfx::Quality>("--quality", text, quality_names);
}

int parse_count(std::string_view option, std::string_view text, int most) {
    return whole_number(option, text, 1, most);
}

double parse_seconds(std::string_view option, std::string_view text) {
    if (const auto seconds = number_within(text, std::numeric_limits<double>::min(), longest_s))
        return *seconds;
    throw Error("{} is '{}', but takes a time above 0 and up to {} seconds", option, printable(text),
                longest_s);
}

}  // namespace recess::app
