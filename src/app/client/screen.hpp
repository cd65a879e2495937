#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace recess::ui {
class Menu;
}

namespace recess::app {

/// One thing that the window can be showing: a match, a menu. Each frame it reads the player's hands and
/// draws, both through the Client that it was made with.
class Screen {
public:
    virtual ~Screen() = default;

    /// A frame on top of the stack.
    virtual void run(float delta_s) = 0;
    /// A frame under an overlay, in which the player's hands are not this screen's.
    virtual void run_behind(float /*delta_s*/) {}
    /// The end of every frame, however many screens cover this one: for what cannot wait, like a connection.
    virtual void keep_up(float /*delta_s*/) {}

    /// A file was dropped on the window while this was on top. Returns whether it had a use for one.
    virtual bool take_file(const std::filesystem::path& /*file*/) { return false; }

    /// It draws only on the canvas, over the nearest screen below it that is not an overlay.
    virtual bool overlay() const { return false; }
    /// How many units at the left of the window its menu covers.
    virtual float sheet_width() const { return 0; }
    virtual bool captures_mouse() const { return false; }
    /// The widgets that the player's hands are on, if any.
    virtual const ui::Menu* active_menu() const { return nullptr; }
};

/// Changes take effect between frames, so a screen may remove itself. A screen outlives those above it.
class ScreenStack {
public:
    ~ScreenStack() { clear(); }

    void push(std::unique_ptr<Screen> screen);
    void pop();
    /// Removes a screen, and all that are above it.
    void close(const Screen& screen);
    /// Replaces the whole stack.
    void reset(std::unique_ptr<Screen> screen);

    void run(float delta_s);
    /// Null until the first frame.
    Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
    Screen* bottom() const { return screens_.empty() ? nullptr : screens_.front().get(); }
    bool captures_mouse() const { return top() != nullptr && top()->captures_mouse(); }

private:
    struct Change {
        std::size_t pops = 0;
        std::unique_ptr<Screen> push;
        const Screen* close = nullptr;
    };

    void pop_now(std::size_t count);
    void clear() { pop_now(screens_.size()); }

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
};

}  // namespace recess::app
