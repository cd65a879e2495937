#pragma once

#include <string>

#include "app/panels/panel.hpp"

namespace recess::app {

class Careers;

/// Chooses, makes, renames and deletes profiles. After damage it offers the backup instead.
class ProfilesPanel final : public Panel {
public:
    explicit ProfilesPanel(Client& client);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void offer_backup(ui::Form& form);
    void list_others(ui::Form& form);

    Careers& careers_;
    int named_ = -1;        ///< Whose name is in the field.
    bool created_ = false;  ///< The next profile to come is new, and its name only a stand-in.
    std::string name_;      ///< As typed.
};

/// A text field for the player's name. `typed` may be blank for a moment, but the name never is.
void edit_name(Client& client, ui::Menu& menu, const ui::Rect& rect, std::string& typed);

}  // namespace recess::app
