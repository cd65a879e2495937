#include "app/online/match/match_chat.hpp"

#include "app/online/lobby/chat_box.hpp"
#include "ui/layout.hpp"

namespace recess::app {

void MatchChat::run(Client& client, Session& session, float delta_s) {
    constexpr float line_life_s = 9;
    constexpr float whole_visit_s = 1e9F;
    ui::Rect area{ui::theme::margin, client.canvas.bounds().height - 340, 380, 240};
    const ui::Rect row = ui::cut_bottom(area, 42);
    draw_chat(client.canvas, area, session, audience_ ? whole_visit_s : line_life_s);

    if (audience_) return type(client, session, row, delta_s);
    if (client.devices.last_used() == input::Device::pad) return;
    if (client.pressed(input::chat_binding)) audience_ = net::Audience::all;
    if (client.pressed(input::team_chat_binding)) audience_ = net::Audience::team;
    if (audience_) client.window.set_typing(true);
}

void MatchChat::close(Client& client) {
    if (audience_) client.window.set_typing(false);
    audience_.reset();
    draft_.clear();
}

void MatchChat::type(Client& client, Session& session, const ui::Rect& row, float delta_s) {
    menu_.begin(client.canvas, client.menu_input, delta_s);
    menu_.text_field(row, *audience_ == net::Audience::team ? "Say to your team" : "Say to everybody", draft_,
                     net::max_chat_bytes);
    menu_.end();
    const bool entered = input::enter_binding.pressed(client.devices);
    if (entered) send_chat(session, draft_, *audience_);
    if (entered || client.menu_input.back) close(client);
}

}  // namespace recess::app
