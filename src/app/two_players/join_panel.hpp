#pragma once

#include "app/panels/panel.hpp"

namespace recess::app {

/// Before a match for two at one machine: it shows each their controls, and waits to hear from a pad.
class JoinPanel final : public Panel {
public:
    JoinPanel(Client& client, const Rules& rules, MatchOptions options);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void draw_both_controls();

    const Rules& rules_;
    MatchOptions options_;
    bool pad_heard_ = false;
};

}  // namespace recess::app
