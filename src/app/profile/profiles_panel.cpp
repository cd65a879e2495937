#include "app/profile/profiles_panel.hpp"

#include <utility>

#include "app/profile/careers.hpp"
#include "core/text.hpp"

namespace recess::app {

void edit_name(Client& client, ui::Menu& menu, const ui::Rect& rect, std::string& typed) {
    if (!menu.text_field(rect, "Type a name", typed, client.settings.name.capacity())) return;
    const std::string_view name = trimmed(typed);
    client.settings.name = name.empty() ? Settings{}.name : decltype(Settings::name)(name);
}

ProfilesPanel::ProfilesPanel(Client& client) : Panel(client, "PROFILES"), careers_(client.kept<Careers>()) {}

void ProfilesPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    ui::Form form(menu_, body);
    if (!careers_.trouble().empty()) form.note(careers_.trouble(), ui::theme::gold);
    if (careers_.offers_backup()) return offer_backup(form);

    const bool another = std::exchange(named_, careers_.current().id) != careers_.current().id;
    if (another) {
        name_ = client_.settings.name.view();
        menu_.focus(0);
    }
    form.heading("Playing as");
    edit_name(client_, menu_, form.row(), name_);
    if (another && std::exchange(created_, false)) menu_.select_text();
    if (menu_.button(form.row(), {.label = "New profile", .icon = ui::Icon::plus})) {
        careers_.create();
        created_ = true;
        client_.settings.tutorial_offered = false;
    }
    list_others(form);
    form.note(
        "Each profile has its own look, level, history and best runs. To delete the one in use, change to "
        "another first.");
}

void ProfilesPanel::offer_backup(ui::Form& form) {
    form.note("There is a good backup, from your last match or launch. Until you choose, nothing is saved.");
    if (menu_.button(form.row(64), {.label = "Restore the backup", .primary = true}))
        careers_.settle_offer(true);
    if (menu_.button(form.row(), {"Start afresh"})) {
        ask({"Start afresh?", "You will begin at level 1. The backup is set aside, not deleted.",
             "Start afresh", [this] { careers_.settle_offer(false); }});
    }
    named_ = -1;
}

void ProfilesPanel::list_others(ui::Form& form) {
    // A copy, since a choice may replace the list.
    std::vector<profile::Profile> others = careers_.profiles();
    std::erase_if(others, [&](const profile::Profile& one) { return one.id == careers_.current().id; });
    if (!others.empty()) form.heading("Change to");
    for (const profile::Profile& other : others) {
        ui::Rect row = form.row(64);
        const ui::Rect bin = ui::cut_right(row, 56);
        if (menu_.tile(row, other.name)) careers_.choose(other.id);
        draw_level(client_.canvas, row.grown(-9), other.experience, other.name);
        if (menu_.tile(bin, fmt::format("Delete {}", other.name))) {
            ask({fmt::format("Delete {}?", other.name),
                 "Their level, history and best runs will be gone for good.", "Delete", [this, other] {
                     careers_.erase(other);
                     menu_.focus(1);
                 }});
        }
        client_.canvas.icon(ui::Icon::bin, bin.centre(), 22, ui::theme::paper);
    }
}

}  // namespace recess::app
