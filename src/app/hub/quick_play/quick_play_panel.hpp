#pragma once

#include "app/hub/quick_play/quick_play.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// What to queue for, and the wait. From under any other panel, it keeps in touch with the hub and joins the
/// match.
class QuickPlayPanel final : public Panel {
public:
    explicit QuickPlayPanel(Client& client) : Panel(client, "QUICK PLAY"), state_(client.kept<QuickPlay>()) {}

    void keep_up(float delta_s) override;

private:
    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override;

    void lead_button(const ui::Rect& row, const hub_api::Playlist& playlist);
    // Each returns whether the wish has changed.
    bool choose_playlist(ui::Form& form, const hub_api::Playlist& playlist);
    bool choose_region(const ui::Rect& row);
    bool choose_maps(ui::Form& form, const hub_api::Playlist& playlist);

    QuickPlay& state_;
    LadderFeed own_rung_{0};
    float shown_s_ = 0;
};

}  // namespace recess::app
