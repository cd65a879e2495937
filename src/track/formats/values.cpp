#include "track/formats/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include "core/table.hpp"
#include "core/text.hpp"
#include "track/recording.hpp"

namespace recess::track {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Removes the digits at the front of `text`, and gives their value.
int take_whole(std::string_view& text) {
    std::uint16_t value = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), value).ptr - text.data());
    return value;
}

bool take_one_of(std::string_view& text, std::string_view letters) {
    if (text.empty() || std::ranges::find(letters, text.front()) == letters.end()) return false;
    text.remove_prefix(1);
    return true;
}

/// Removes digits and decimal marks.
double take_decimal(std::string_view& text) {
    const auto size = static_cast<std::size_t>(
        std::ranges::find_if_not(text, [](char c) { return is_digit(c) || c == '.' || c == ','; }) -
        text.begin());
    const double value = number_in(text.substr(0, size));
    text.remove_prefix(size);
    return value;
}

/// Since 1970, or 0 for a date that is not year, month, day.
int days_in(std::string_view date) {
    int year = take_whole(date);
    if (year < 1000 || !take_one_of(date, "-/.")) return 0;
    const int month = take_whole(date);
    if (!take_one_of(date, "-/.")) return 0;
    // Years that start in March have their leap day last, and months that follow one formula.
    year -= month <= 2 ? 1 : 0;
    const int day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + take_whole(date) - 1;
    constexpr int days_to_1970 = 719'468;
    return year * 365 + year / 4 - year / 100 + year / 400 + day_of_year - days_to_1970;
}

/// Of "+02:00", "+0200" or "+02".
int zone_minutes(std::string_view zone) {
    const int sign = zone.starts_with('-') ? -1 : 1;
    if (!take_one_of(zone, "+-")) return 0;
    const int first = take_whole(zone);
    if (take_one_of(zone, ":")) return sign * (first * 60 + take_whole(zone));
    return sign * (first > 14 ? first / 100 * 60 + first % 100 : first * 60);
}

double clock_time_in(std::string_view text, std::size_t colon) {
    std::size_t start = colon;
    while (start > 0 && is_digit(text[start - 1])) --start;
    std::string_view clock = text.substr(start);
    int hours = take_whole(clock);
    if (start == colon || !take_one_of(clock, ":")) return unknown;
    const int minutes = take_whole(clock);
    const double seconds = take_one_of(clock, ":") ? take_decimal(clock) : 0;
    take_one_of(clock, " ");
    if (take_one_of(clock, "Aa")) hours %= 12;
    if (take_one_of(clock, "Pp")) hours = hours % 12 + 12;
    return days_in(text.substr(0, start)) * 86400.0 + (hours * 60 + minutes - zone_minutes(clock)) * 60.0 +
           seconds;
}

/// Removes a compass point from either end. Gives -1 for south and west.
int take_hemisphere(std::string_view& text) {
    const auto is_point = [](char letter) {
        return std::string_view("NSEWnsew").find(letter) != std::string_view::npos;
    };
    const bool leads = is_point(text.front());
    const char point = leads ? text.front() : text.back();
    if (!is_point(point)) return 1;
    text = trimmed(text.substr(leads ? 1 : 0, text.size() - 1));
    return std::string_view("SWsw").find(point) != std::string_view::npos ? -1 : 1;
}

void skip_angle_marks(std::string_view& text) {
    for (const std::string_view mark : {" ", "°", "º", "deg", ":", "'", "'", "’", "′", "\"", "”", "″", " "}) {
        if (text.starts_with(mark)) text.remove_prefix(mark.size());
    }
}

}  // namespace

double number_in(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        number = parse_number(text).value_or(unknown);
    return std::isfinite(number) ? number : unknown;
}

float measure_in(std::string_view text) {
    constexpr double largest = 1e7;
    const std::size_t size = text.rend() - std::find_if(text.rbegin(), text.rend(), is_digit);
    const bool feet = size < text.size() && plain_name(text.substr(size)) == "ft";
    const double value = number_in(text.substr(0, size)) * (feet ? 0.3048 : 1);
    return std::abs(value) <= largest ? static_cast<float>(value) : unknown;
}

double degrees_in(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) return unknown;
    // A space would be taken for a thousands mark, and here it parts degrees from minutes.
    if (std::ranges::none_of(text, [](char letter) { return letter == ' ' || letter == '\''; })) {
        if (const double plain = number_in(text); !std::isnan(plain)) return plain;
    }
    int sign = take_hemisphere(text);
    for (const std::string_view minus : {"-", "−"}) {
        if (!text.starts_with(minus)) continue;
        text.remove_prefix(minus.size());
        sign = -1;
    }
    double degrees = take_decimal(text);
    for (const double parts : {60, 3600}) {
        skip_angle_marks(text);
        if (text.empty()) break;
        const double part = take_decimal(text);
        degrees += part <= 60 ? part / parts : unknown;
    }
    skip_angle_marks(text);
    return text.empty() ? sign * degrees : unknown;
}

double time_in(std::string_view text) {
    text = trimmed(text);
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
        return clock_time_in(text, colon);
    double count = number_in(text);
    constexpr double year_5000_s = 1e11;
    while (std::abs(count) > year_5000_s) count /= 1000;
    return count;
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

}  // namespace recess::track
