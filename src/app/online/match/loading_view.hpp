#pragma once

#include "app/online/lobby/line_up.hpp"

namespace recess::app {

/// What everybody sees between the lobby and the first tick: the teams, and who is still loading.
class LoadingView {
public:
    explicit LoadingView(Client& client) : client_(client), line_up_(client) {}

    /// Covers the window.
    void draw(const Session& session, float delta_s);

private:
    Client& client_;
    LineUp line_up_;
    float age_s_ = 0;
};

}  // namespace recess::app
