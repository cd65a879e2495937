#include "cli/option_values.hpp"

#include <array>
#include <limits>

namespace recess::cli {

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

int parse_count(std::string_view option, std::string_view text, int most) {
    return whole_number(option, text, 1, most);
}

double parse_time(std::string_view option, std::string_view text) {
    if (const auto seconds = number_within(text, 0.0, std::numeric_limits<double>::max())) return *seconds;
    throw Error("{} is '{}', but takes a number of seconds, from 0 up", option, printable(text));
}

double parse_seconds(std::string_view option, std::string_view text) {
    constexpr double longest_s = 86400;
    if (const auto seconds = number_within(text, std::numeric_limits<double>::min(), longest_s))
        return *seconds;
    throw Error("{} is '{}', but takes a time above 0 and up to {} seconds", option, printable(text),
                longest_s);
}

}  // namespace recess::cli
