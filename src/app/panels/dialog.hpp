#pragma once

#include <memory>

#include "app/panels/panel.hpp"

namespace recess::app {

/// A card in the middle of the window that takes the player's hands from the panel under it.
class Dialog {
public:
    virtual ~Dialog() = default;

    /// Returns whether it stays open.
    bool run(Client& client, float delta_s);
    const ui::Menu& menu() const { return menu_; }

protected:
    /// Of the inside of the card.
    virtual Vec2 size(ui::Canvas& canvas) const = 0;
    /// Returns whether it stays open.
    virtual bool lay_out(Client& client, ui::Rect body) = 0;

    ui::Menu menu_;

private:
    float age_s_ = 0;
};

std::unique_ptr<Dialog> make_question_dialog(Question question);

}  // namespace recess::app
