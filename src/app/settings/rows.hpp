#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/menu/form.hpp"

namespace recess::app {

/// A form of one widget a row, each with a sentence that explains it.
class SettingRows {
public:
    /// `first_widget` is how many widgets the menu has before these.
    SettingRows(ui::Menu& menu, const ui::Rect& view, int first_widget)
        : menu_(menu), form_(menu, view), next_widget_(first_widget) {}

    void heading(std::string_view text) { form_.heading(text); }
    void warning(std::string_view text) { form_.note(text, ui::theme::gold); }

    bool button(std::string_view label, std::string_view help);
    bool toggle(std::string_view label, bool& on, std::string_view help);
    bool choose(std::string_view label, std::span<const std::string_view> choices, int& chosen,
                std::string_view help);
    /// One of `values`. Another that the player wrote in the file is shown too.
    void choose_number(std::string_view label, std::span<const int> values, std::string_view unit, int& value,
                       std::string_view help);

    // Sliders, which round to hundredths.
    bool slide(std::string_view label, float& value, Vec2 range, const std::string& reading,
               std::string_view help);
    bool percent(std::string_view label, float& value, std::string_view help, Vec2 range = {0, 1});
    /// Each step multiplies the value by the same amount.
    void factor(std::string_view label, float& value, Vec2 range, std::string_view help);

    /// Of the row that has the focus, if any.
    std::string_view help() const { return help_; }

private:
    ui::Rect row(std::string_view help);

    ui::Menu& menu_;
    ui::Form form_;
    int next_widget_;
    std::string_view help_;
};

}  // namespace recess::app
