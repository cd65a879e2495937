#pragma once

#include <memory>
#include <string>

#include "app/league/office.hpp"
#include "app/league/showroom.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// A panel with a team standing beside it.
class LeaguePanel : public Panel {
public:
    bool overlay() const override { return false; }
    void run_behind(float delta_s) override { run_under_sheet(delta_s); }

protected:
    LeaguePanel(Client& client, std::string title, Width width = Width::wide);

    virtual Exhibit exhibit() const = 0;
    /// Choosers of the bots' skill and the length of a match. Returns whether either changed.
    bool choose_terms(ui::Form& form, Skill& skill, int& minutes);

    /// Closes this panel, and opens another in its place.
    template <class Next>
    void give_way_to() {
        client_.screens.close(*this);
        client_.screens.push(std::make_unique<Next>(client_));
    }

    LeagueOffice& office_;

private:
    void run_under_sheet(float delta_s) override;
};

}  // namespace recess::app
