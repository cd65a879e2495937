#pragma once

#include <future>
#include <string>

#include "app/panels/panel.hpp"

namespace recess::app {

/// Where the player enters a hub's address, leaves it, or has it forget them.
class HubPanel final : public Panel {
public:
    /// With `onward`, it gives way to that as soon as a hub has answered.
    explicit HubPanel(Client& client, void (*onward)(Client&) = nullptr);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void lay_out_joined(ui::Form& form);
    void connect();
    void ask_to_be_forgotten();
    void take_news();
    void say(std::string news, const ui::Colour& colour);

    void (*onward_)(Client&);
    std::string address_;
    std::future<std::string> coming_;  ///< What to say if the errand that is under way succeeds.
    bool connecting_ = false;          ///< That errand is a first call.
    std::string news_;
    ui::Colour news_colour_ = ui::theme::muted;
};

}  // namespace recess::app
