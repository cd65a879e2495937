#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "app/panels/panel.hpp"
#include "input/rebinding.hpp"

namespace recess::app {

/// Shows what is bound to each action, and rebinds it: a tab for each game, and one for what they share.
class ControlsMenu final : public Panel {
public:
    /// It opens on the tab of `game`, or else on the first.
    explicit ControlsMenu(Client& client, const Rules* game = nullptr);

private:
    struct Page {
        std::string_view title;
        std::span<const input::Binding> actions;
        std::vector<input::Binding> in_use;  ///< All that can be in use along with them.
    };

    struct Listening {
        input::Binding action;
        input::Slot slot;
        float left_s = 5;
    };

    void lay_out(ui::Rect body, float delta_s) override;
    void action_row(ui::Rect row, const input::Binding& action);
    void slot_tile(const ui::Rect& rect, const input::Binding& action, input::Slot slot);

    void listen(float delta_s);
    void bind(const input::Binding& action, input::Slot slot, input::Control control);
    std::string clash_of(const input::Binding& action, input::Control control) const;
    std::string warning() const;
    const Page& page() const { return pages_.at(static_cast<std::size_t>(tab_)); }

    input::Keymap& keymap_;
    std::vector<Page> pages_;
    int tab_ = 0;
    std::optional<std::pair<input::Binding, input::Control>> focused_;  ///< What is in that slot.
    bool was_listening_ = false;  ///< When this frame began, so that its press is spoken for.
    std::optional<Listening> listening_;
};

}  // namespace recess::app
