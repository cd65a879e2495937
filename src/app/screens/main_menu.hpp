#pragma once

#include <cstdint>
#include <vector>

#include "app/client/client.hpp"
#include "app/client/live_match.hpp"
#include "ui/menu/menu.hpp"
#include "view/presentation.hpp"

namespace recess::app {

/// The front of the game, with a bot match going on behind it.
class MainMenu final : public Screen {
public:
    MainMenu(Client& client, std::uint32_t backdrop_seed);

    void run(float delta_s) override;
    void run_behind(float delta_s) override;

private:
    MatchOptions chosen_options() const;

    Client& client_;
    const Rules& rules_;
    const view::Presentation& presentation_;
    LiveMatch backdrop_;
    ui::Menu menu_;
    std::vector<int> chosen_;  ///< For each of the presentation's choices.
    int skill_ = static_cast<int>(Skill::pro);
    float age_s_ = 0;
};

}  // namespace recess::app
