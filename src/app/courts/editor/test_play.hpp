#pragma once

#include "app/screens/match_screen.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::app {

/// A match against bots on a court that need not have been saved. It is in no career and no library.
class TestPlay final : public MatchScreen {
public:
    TestPlay(Client& client, const hoops::Setup& setup);

    void rematch() override;
    void leave() override { client().screens.close(*this); }
    std::string_view leave_label() const override { return "Back to the editor"; }
};

}  // namespace recess::app
