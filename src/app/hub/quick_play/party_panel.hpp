#pragma once

#include "app/hub/quick_play/quick_play.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Starts a party or joins one by its code, and shows who is in it.
class PartyPanel final : public Panel {
public:
    explicit PartyPanel(Client& client) : Panel(client, "PARTY"), state_(client.kept<QuickPlay>()) {}

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void offer_ways_in(ui::Form& form);
    void show_party(ui::Form& form, const hub_api::QueueStatus& status);

    QuickPlay& state_;
    std::string typed_code_;
    std::string shown_code_;
    bool is_copied_ = false;
};

}  // namespace recess::app
