#pragma once

#include "app/panels/panel.hpp"

namespace recess::app {

/// Where to go after a tutorial.
class Graduation final : public Panel {
public:
    Graduation(Client& client, const Rules& rules) : Panel(client, "WELL PLAYED"), rules_(rules) {}

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override;

    const Rules& rules_;
};

}  // namespace recess::app
