#pragma once

#include "app/hub/quick_play/quick_play.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// How the last match of Quick Play went, and what that did to the player's rating.
class VerdictPanel final : public Panel {
public:
    /// The hub has no verdict for one who walked out until the others have finished.
    VerdictPanel(Client& client, bool walked_out)
        : Panel(client, ""), state_(client.kept<QuickPlay>()), walked_out_(walked_out) {}

private:
    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    hub_api::Verdict verdict() const;

    QuickPlay& state_;
    bool walked_out_;
    float rated_s_ = 0;  ///< Since the new rating came.
};

}  // namespace recess::app
