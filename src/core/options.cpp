#include "core/options.hpp"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess {
namespace {

template <class Number>
Number parse_option(const MatchOptions& options, const OptionInfo& option, Number min, Number max,
                    std::string_view kind) {
    const std::string text = option_text(options, option);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size() && number >= min && number <= max)
        return number;
    throw Error("--{} is \"{}\", but must be {} from {} to {}", option.name, printable(text), kind, min, max);
}

}  // namespace

std::string option_text(const MatchOptions& options, const OptionInfo& option) {
    const auto given = options.named.find(std::string(option.name));
    return given != options.named.end() ? given->second : std::string(option.default_value);
}

double option_number(const MatchOptions& options, const OptionInfo& option, double min, double max) {
    return parse_option(options, option, min, max, "a number");
}

int option_integer(const MatchOptions& options, const OptionInfo& option, int min, int max) {
    return parse_option(options, option, min, max, "a whole number");
}

int option_choice(const MatchOptions& options, const OptionInfo& option) {
    const std::string text = option_text(options, option);
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < option.value.size(); start += words.back().size() + 1) {
        words.push_back(option.value.substr(start, option.value.find('|', start) - start));
        if (words.back() == text) return static_cast<int>(words.size()) - 1;
    }
    throw Error("--{} is \"{}\", but must be {} or {}", option.name, printable(text),
                fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

}  // namespace recess
