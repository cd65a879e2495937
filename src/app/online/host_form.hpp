#pragma once

#include <string>

#include "app/online/session/hosting.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// What to play and who may come, and the button that opens the lobby.
class HostForm final : public Panel {
public:
    /// It opens at `game`, or else at the first.
    explicit HostForm(Client& client, const Rules* game = nullptr);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void count_seats();
    void choose_seats(const ui::Rect& row);
    void choose_reach(ui::Form& form);
    void open_lobby();

    HostPlan plan_;
    std::string port_;
    bool listed_ = false;
    int match_seats_ = 1;
    std::string problem_;
};

/// "Ada's game".
std::string server_name_for(const Settings& settings);

}  // namespace recess::app
