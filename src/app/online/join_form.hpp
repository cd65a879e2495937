#pragma once

#include <string>

#include "app/panels/panel.hpp"

namespace recess::app {

/// Takes an invite or an address.
class JoinForm final : public Panel {
public:
    explicit JoinForm(Client& client) : Panel(client, "JOIN") {}

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void join();

    std::string address_;
    bool watch_ = false;
    bool keep_ = false;
    bool nagging_ = false;  ///< The player tried to join with nothing typed.
};

}  // namespace recess::app
