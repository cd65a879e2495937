#pragma once

#include <functional>
#include <utility>

#include "app/online/session/hosting.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// The invite, the host's port and addresses, and what to do if a friend cannot get in.
class InvitePanel final : public Panel {
public:
    /// `ask` is called now and then, because a router takes a while to answer.
    InvitePanel(Client& client, std::function<Invitation()> ask)
        : Panel(client, "INVITE", Width::wide), ask_(std::move(ask)), invitation_(ask_()) {}

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void draw_addresses(ui::Form& form);
    void draw_listing(ui::Form& form) const;
    void draw_advice(ui::Form& form) const;

    std::function<Invitation()> ask_;
    Invitation invitation_;
    float since_asked_s_ = 0;
    bool copied_ = false;
};

}  // namespace recess::app
