#pragma once

#include "app/panels/panel.hpp"
#include "view/corner.hpp"

namespace recess::app {

/// The games of the catalog, each at its own corner with its options. The choices last until the program
/// ends.
class PlayPanel final : public Panel {
public:
    /// It opens at `game`, or else at the last that was chosen.
    explicit PlayPanel(Client& client, const Rules* game = nullptr);

    /// Of the game that it opens at.
    static view::Corner first_corner(Client& client);

    bool take_file(const std::filesystem::path& file) override;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void choose_game(const ui::Rect& row);
};

/// Replaces every screen with the tutorial of the first game that has one.
void start_first_tutorial(Client& client);

}  // namespace recess::app
