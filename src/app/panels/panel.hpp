#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/client/client.hpp"
#include "ui/menu/form.hpp"
#include "ui/menu/menu.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

class Dialog;

/// Asked before something that cannot be undone.
struct Question {
    std::string title;
    std::string detail;
    std::string yes;  ///< Names the deed, as in "Delete".
    std::function<void()> on_yes;
    std::string otherwise;  ///< A third answer, if there is one, as in "Discard" beside "Save".
    std::function<void()> on_otherwise;
};

/// A menu on a sheet down the left of the window, over the playground or a match. It slides in, and draws its
/// title, a way back and the hints; it plays the widgets' sounds, and gives a pad a keyboard for text fields.
class Panel : public Screen {
public:
    /// The body is 400, 660 or up to 1160 units across, and about 520 high. A large interface scale leaves as
    /// little as 840 by 390, so put rows in a `ui::Form`.
    enum class Width : std::uint8_t { narrow, wide, full };

    ~Panel() override;

    void run(float delta_s) final;
    bool overlay() const override { return true; }
    const ui::Menu* active_menu() const override;
    float sheet_width() const final;

protected:
    Panel(Client& client, std::string title, Width width = Width::narrow);

    /// Each frame, before the sheet: for a panel that draws a scene of its own, and is no overlay. It may
    /// take what it uses out of the client's `menu_input`.
    virtual void run_under_sheet(float /*delta_s*/) {}
    /// Each frame: adds widgets to `menu_`, inside `body`.
    virtual void lay_out(ui::Rect body, float delta_s) = 0;
    /// For Escape, the pad's east button and the arrow by the title.
    virtual void back() { client_.screens.pop(); }

    /// Opens a dialog over the panel, in which "Cancel" has the focus.
    void ask(Question question);
    /// Adds to the hints along the foot, for this frame. `label` must outlast it.
    void hint(const input::Prompt& prompt, std::string_view label) { hints_.push_back({prompt, label}); }
    /// Keeps the player's hands from the widgets and from `back`, as while waiting for a key to bind.
    void set_deaf(bool deaf) { deaf_ = deaf; }
    /// Opens a pad's keyboard, as confirming does on the text field that has the focus.
    void raise_keyboard();
    /// Whether a dialog has the player's hands.
    bool asking() const { return dialog_ != nullptr; }
    /// Whether a text field has the focus, and Enter or the Done of a pad's keyboard was pressed.
    bool entered() const;
    /// The part of the window that the sheet leaves.
    ui::Rect beside() const;

    Client& client_;
    ui::Menu menu_;
    std::string title_;

private:
    void run_sheet(float delta_s);
    bool draw_head(const ui::Rect& head);

    Width width_;
    float age_s_ = 0;
    bool deaf_ = false;
    bool pad_done_ = false;
    std::vector<ui::Hint> hints_;
    input::MenuInput typed_;  ///< On the keyboard for pads, in the last frame.
    std::unique_ptr<Dialog> dialog_;
};

}  // namespace recess::app
