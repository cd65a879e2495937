#pragma once

#include "app/hub/quick_play/quick_play.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// The best hundred of each playlist, and the player's own place. The hub must have sent its playlists.
class LadderPanel final : public Panel {
public:
    explicit LadderPanel(Client& client);

private:
    void lay_out(ui::Rect body, float delta_s) override;

    QuickPlay& state_;
    std::vector<hub_api::Playlist> playlists_;
    int chosen_;
    LadderFeed feed_{100};
    int row_ = 0;
    float shown_s_ = 0;
};

}  // namespace recess::app
