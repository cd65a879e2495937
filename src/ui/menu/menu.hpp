#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "input/menu_input.hpp"
#include "ui/canvas.hpp"

namespace recess::ui {

/// What the user did to a menu in a frame, for `play_cue`.
enum class Cue : std::uint8_t { none, focus, change, press };

struct Button {
    std::string_view label;
    std::string_view detail;  ///< A smaller line under the label.
    std::optional<Icon> icon;
    bool primary = false;  ///< The one thing that the screen is for.
};

/// The immediate-mode widgets of one screen, worked by pointer, keyboard or pad. Each frame, call `begin`,
/// the widgets and `end`. A widget is known by its place in that order, and the first starts with the focus.
/// The arrows move the focus to the nearest widget that way, unless the focused one has a use for them.
/// `MenuInput::back` is the screen's to act on.
class Menu {
public:
    /// `canvas` and `input` must last until `end`.
    void begin(Canvas& canvas, const input::MenuInput& input, float delta_s);
    Cue end();

    /// Puts the focus on the widget at this place in the order.
    void focus(int widget) { focus_ = widget; }
    int focused() const { return focus_; }
    /// How many widgets this frame has so far, which is the place of the next.
    int count() const { return count_; }
    /// Whether the widget that was just added has the focus.
    bool last_has_focus() const { return focus_ == count_ - 1; }
    /// Whether a text field has the focus, so that letters are text and not shortcuts.
    bool typing() const { return typing_; }
    bool has_tabs() const;

    /// What a widget is to someone who cannot see it.
    struct Entry {
        enum class Kind : std::uint8_t { button, tile, chooser, tabs, toggle, slider, text_field, list };
        Kind kind = Kind::button;
        std::string label;
        std::string text;  ///< Of a text field.
        Rect rect;
    };
    /// The widgets of the last frame, in order.
    std::vector<Entry> entries() const;

    /// Returns whether it was pressed.
    bool button(const Rect& rect, const Button& button);
    /// A button that is one character, in the font of a text field.
    bool key(const Rect& rect, std::string_view character);
    /// A button whose face is the caller's to draw, afterwards. `label` is not shown.
    bool tile(const Rect& rect, std::string_view label, const Paint& paint = theme::slate);

    // These return whether they changed their value.
    bool chooser(const Rect& rect, std::string_view label, std::span<const std::string_view> choices,
                 int& chosen);
    /// A row of pages. The bumpers, Page Up and Page Down turn them from anywhere in the menu.
    bool tabs(const Rect& rect, std::span<const std::string_view> names, int& chosen);
    bool toggle(const Rect& rect, std::string_view label, bool& on);
    /// `value` runs from 0 to 1, and the arrows move it in twentieths. `reading` is written beside it.
    bool slider(const Rect& rect, std::string_view label, float& value, std::string_view reading = {});
    bool text_field(const Rect& rect, std::string_view prompt, std::string& text, std::size_t max_bytes);

    /// Selects all of the text field that was just added, so that typing replaces it.
    void select_text() { widgets_.at(static_cast<std::size_t>(count_) - 1).selected = true; }

    /// Draws a row's content over the background that the list gives it.
    using DrawRow = std::function<void(int row, const Rect& rect)>;
    /// Scrolls through `rows` rows, of which only those in sight are drawn. Returns whether `selected` was
    /// pressed: by confirming, or by a click on it when it was already selected.
    bool list(const Rect& rect, int rows, float item_height, int& selected, const DrawRow& draw_row);

private:
    friend class Form;

    struct Widget : Entry {
        bool in_form = false;
        float glow = 0;         ///< Follows the focus, from 0 to 1.
        float pressed = 0;      ///< 1 at a press, and dying away.
        float shown = 0;        ///< Follows the widget's value, or a list's scroll.
        float scroll = 0;       ///< Of a list or a text field, in units.
        int row = -1;           ///< A list's selection when it was last drawn.
        std::size_t tail = 0;   ///< The bytes after a text field's caret.
        bool selected = false;  ///< All of a text field's text is.
        bool focused = false;
        bool clicked = false;
        bool fresh = true;  ///< In its first frame, in which nothing eases.
    };

    /// The part of the menu that a Form scrolls.
    struct Scroller {
        Rect view;
        float overflow = 0;  ///< How much higher its content is.
        float target = 0;
        float shown = 0;
        int revealed = -1;  ///< The widget that it last scrolled to.
        bool open = false;
        bool dragged = false;
    };

    Widget& next(const Rect& rect, Entry::Kind kind, std::string_view label = {});
    Rect unscrolled(const Widget& widget) const;
    Vec2 pointer() const;
    bool take_confirm(const Widget& widget);
    /// −1, 0 or 1 from the arrows, which then do not move the focus.
    int take_sideways(const Widget& widget);
    void ease(Widget& widget, float target) const;
    /// Draws a button's face, and returns whether it was pressed.
    bool press(Widget& widget, const Paint& paint);
    void draw_face(const Widget& widget, const Rect& rect, const Paint& paint);
    void draw_row_face(const Widget& widget, std::string_view label, float label_width);
    void move_focus();
    void cue(Cue cue) { cue_ = std::max(cue_, cue); }

    Canvas* canvas_ = nullptr;
    const input::MenuInput* input_ = nullptr;
    float delta_s_ = 0;
    float blink_s_ = 0;
    std::vector<Widget> widgets_;
    Scroller scroller_;
    int count_ = 0;
    int focus_ = 0;
    int dragged_ = -1;
    glm::ivec2 arrows_{};   ///< This frame's, until a widget takes them.
    bool confirm_ = false;  ///< Likewise.
    bool typing_ = false;
    Cue cue_ = Cue::none;
};

}  // namespace recess::ui
