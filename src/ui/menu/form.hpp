#pragma once

#include <optional>
#include <string_view>

#include "ui/layout.hpp"
#include "ui/menu/menu.hpp"

namespace recess::ui {

/// Hands out rows from the top of `view` down, and scrolls them if they do not fit: by the wheel, by its bar
/// and to follow the focus. Widgets added while it lives belong to it. A menu has one form at most.
class Form {
public:
    Form(Menu& menu, const Rect& view);
    ~Form();
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    Rect row(float height = row_height);
    /// Names the rows that follow.
    void heading(std::string_view text);
    /// Small print, in as many lines as it needs.
    void note(std::string_view text, const Colour& colour = theme::muted);

private:
    void follow_focus();
    void follow_pointer();

    Menu& menu_;
    int first_widget_;
    Rect rest_;
    std::optional<Canvas::Clip> clip_;
};

}  // namespace recess::ui
