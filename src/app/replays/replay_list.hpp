#pragma once

#include "app/client/client.hpp"

namespace recess::app {

/// The player's replays, on a panel over the playground.
class ReplayList final : public Screen {
public:
    explicit ReplayList(Client& client) : client_(client) {}

    void run(float /*delta_s*/) override {
        if (client_.menu_input.back) client_.screens.pop();
    }
    bool overlay() const override { return true; }

private:
    Client& client_;
};

}  // namespace recess::app
