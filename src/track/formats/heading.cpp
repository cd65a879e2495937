#include "track/formats/heading.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <numbers>
#include <utility>

#include "core/text.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

/// Some lack their first letter, which may be a capital.
const std::array<std::pair<std::string_view, std::vector<std::string_view>>, 4> translations{{
    {"lat", {"纬度", "緯度", "위도", "ирота", "ШИРОТА", "λάτος", "zerokość", "ířka", "العرض"}},
    {"lon",
     {"经度", "經度", "経度", "경도", "олгота", "овгота", "ДОЛГОТА", "ήκος", "ługość", "élka", "الطول"}},
    {"alt", {"海拔", "高度", "高程", "標高", "고도", "ысота", "исота", "ysokość"}},
    {"time", {"时间", "時間", "時刻", "日時", "시간", "ремя"}},
}};

}  // namespace

const Words doubt_words{"accuracy", "acc", "error", "err",       "std",
                        "sigma",    "ref", "dir",   "direction", "delta"};

Heading::Heading(std::string_view cell) {
    constexpr std::size_t longest = 80;
    if (cell.size() > longest) return;
    text = trimmed(cell);
    const std::string_view name = take_until(cell, "([");
    unit = plain_name(cell);
    words.emplace_back();
    unsigned char before = 0;
    bool foreign = false;
    for (const unsigned char letter : name) {
        foreign |= letter >= 0x80;
        if (letter >= 0x80) continue;
        const bool starts_word =
            std::isalnum(before) == 0 || (std::islower(before) != 0 && std::isupper(letter) != 0);
        if (starts_word && !words.back().empty()) words.emplace_back();
        if (std::isalnum(letter) != 0) words.back() += static_cast<char>(std::tolower(letter));
        before = letter;
    }
    std::erase(words, "");
    if (!foreign) return;
    const auto is_in_name = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
    for (const auto& [english, others] : translations) {
        if (std::ranges::any_of(others, is_in_name)) words.emplace_back(english);
    }
}

bool Heading::has(Words choices) const {
    const auto matches = [](std::string_view word, std::string_view choice) {
        return choice.size() >= 7 ? word.find(choice) != std::string_view::npos : word == choice;
    };
    return std::ranges::find_first_of(words, choices, matches) != words.end();
}

bool Heading::is_in(Words units) const {
    return has(units) || std::ranges::count(units, unit) > 0;
}

double Heading::unit_size() const {
    if (is_in({"ft", "feet"})) return 0.3048;
    if (is_in({"km"})) return 1000;
    if (is_in({"e6"})) return 1e-6;
    if (is_in({"e7"})) return 1e-7;
    if (is_in({"semicircles"})) return semicircle_degrees;
    if (is_in({"rad", "radians"})) return 180 / std::numbers::pi;
    return 1;
}

Column find_column(Headings headings, Words wanted, Words unwanted) {
    Column column;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings[i];
        if (!heading.has(wanted) || heading.has(unwanted)) continue;
        if (column.index && headings[*column.index].words.size() <= heading.words.size()) continue;
        column = {i, heading.unit_size()};
    }
    return column;
}

Column find_exactly(Headings headings, Words names) {
    const auto found = std::ranges::find_first_of(headings, names, {},
                                                  [](const Heading& each) { return plain_name(each.text); });
    return found == headings.end() ? Column{} : Column{found - headings.begin()};
}

}  // namespace recess::track
