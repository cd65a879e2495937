#include "app/online/lobby/next_match_panel.hpp"

#include "app/online/fixture_form.hpp"
#include "core/error.hpp"

namespace recess::app {

void NextMatchPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    Hosting& hosting = *session_.hosting();
    ui::Form form(menu_, body);
    try {
        if (net::Fixture fixture = hosting.fixture(); fixture_rows(client_, menu_, form, fixture))
            hosting.set_fixture(fixture);
    } catch (const Error& error) {
        client_.notify(error.what());
    }
    if (bool even = session_.lobby().balanced; menu_.toggle(form.row(), "Keep teams even", even)) {
        hosting.set_balanced(even);
    }
    form.note("Turn this off for friends to play together against the bots.");
    if (menu_.button(form.row(60), {.label = "Done", .primary = true})) back();
}

}  // namespace recess::app
