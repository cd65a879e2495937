#include "app/settings/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace recess::app {
namespace {

float to_hundredths(float value) {
    return std::round(100 * value) / 100;
}

}  // namespace

ui::Rect SettingRows::row(std::string_view help) {
    constexpr float height = 42;
    if (next_widget_++ == menu_.focused()) help_ = help;
    return form_.row(height);
}

bool SettingRows::button(std::string_view label, std::string_view help) {
    return menu_.button(row(help), {.label = label, .icon = ui::Icon::right});
}

bool SettingRows::toggle(std::string_view label, bool& on, std::string_view help) {
    return menu_.toggle(row(help), label, on);
}

bool SettingRows::choose(std::string_view label, std::span<const std::string_view> choices, int& chosen,
                         std::string_view help) {
    return menu_.chooser(row(help), label, choices, chosen);
}

void SettingRows::choose_number(std::string_view label, std::span<const int> values, std::string_view unit,
                                int& value, std::string_view help) {
    std::vector<int> offered(values.begin(), values.end());
    auto place = std::ranges::lower_bound(offered, value);
    if (place == offered.end() || *place != value) place = offered.insert(place, value);
    std::vector<std::string> captions;
    captions.reserve(offered.size());
    for (const int number : offered)
        captions.push_back(number == 0 ? "None" : fmt::format("{}{}", number, unit));

    int chosen = static_cast<int>(place - offered.begin());
    choose(label, std::vector<std::string_view>(captions.begin(), captions.end()), chosen, help);
    value = offered[chosen];
}

bool SettingRows::slide(std::string_view label, float& value, Vec2 range, const std::string& reading,
                        std::string_view help) {
    float along = ramp(range.x, range.y, value);
    if (!menu_.slider(row(help), label, along, reading)) return false;
    value = to_hundredths(mix(range.x, range.y, along));
    return true;
}

bool SettingRows::percent(std::string_view label, float& value, std::string_view help, Vec2 range) {
    return slide(label, value, range, value == 0 ? "Off" : fmt::format("{:.0f}%", 100 * value), help);
}

void SettingRows::factor(std::string_view label, float& value, Vec2 range, std::string_view help) {
    float along = std::log(value / range.x) / std::log(range.y / range.x);
    if (menu_.slider(row(help), label, along, fmt::format("{:.2f}", value))) {
        value = to_hundredths(range.x * std::pow(range.y / range.x, along));
    }
}

}  // namespace recess::app
