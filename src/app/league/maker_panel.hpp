#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "app/league/league_panel.hpp"

namespace recess::app {

/// What a new team starts as.
hoops::Club blank_club();

/// Edits a team's name, jersey and crest.
class MakerPanel final : public LeaguePanel {
public:
    enum class Tab : std::uint8_t { name, jersey, crest };

    struct Brief {
        hoops::Club club;
        int team = 0;           ///< Whose place it takes.
        bool founding = false;  ///< That place is still to be chosen.
        /// Called once the panel has asked to be closed.
        std::function<void(const hoops::Club&, int team)> on_done;
    };

    MakerPanel(Client& client, Brief brief, Tab tab = Tab::name);

    /// It becomes the crest.
    bool take_file(const std::filesystem::path& file) override;
    /// Why the last file would not do; empty if it did.
    const std::string& refusal() const { return refusal_; }

private:
    void lay_out(ui::Rect body, float delta_s) override;
    Exhibit exhibit() const override;
    void back() override;
    void finish();

    void lay_out_name(ui::Form& form);
    void lay_out_jersey(ui::Form& form);
    void lay_out_crest(ui::Form& form);
    void layer_tiles(const ui::Rect& row);
    void layer_rows(ui::Form& form, hoops::CrestLayer& layer);
    void picture_rows(ui::Form& form);
    void pick_picture();
    void swatches(const ui::Rect& row, std::string_view part, std::uint32_t& colour);

    Brief brief_;
    hoops::Club club_;
    std::string town_;
    std::string name_;
    std::string refusal_;
    int tab_;
    int layer_;
    Random random_;
};

}  // namespace recess::app
