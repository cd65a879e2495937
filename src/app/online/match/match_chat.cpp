#include "app/online/match/match_chat.hpp"

#include <array>

#include "app/online/lobby/chat_box.hpp"
#include "app/online/marks.hpp"
#include "ui/ease.hpp"
#include "ui/layout.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

void MatchChat::run(Client& client, Session& session, float delta_s) {
    constexpr float line_life_s = 9;
    constexpr float whole_visit_s = 1e9F;
    ui::Rect area{ui::theme::margin, client.canvas.bounds().height - 384, 380, 240};
    const ui::Rect row = ui::cut_bottom(area, 42);
    draw_chat(client.canvas, area, session, audience_ ? whole_visit_s : line_life_s);

    if (audience_) return type(client, session, row, delta_s);
    remind_of_keys(client, row, delta_s);
    if (client.devices.last_used() == input::Device::pad) return;
    if (client.pressed(input::chat_binding)) audience_ = net::Audience::all;
    if (client.pressed(input::team_chat_binding)) audience_ = net::Audience::team;
    if (audience_) client.window.set_typing(true);
}

void MatchChat::remind_of_keys(Client& client, const ui::Rect& row, float delta_s) {
    constexpr float life_s = 10;
    reminded_s_ += delta_s;
    if (reminded_s_ > life_s) return;
    const auto hint = [&](const input::Binding& action, std::string_view label) {
        return ui::Hint{input::prompt(client.bound(action), client.devices.last_used()), label};
    };
    const std::array hints{hint(input::chat_binding, "Chat"), hint(input::talk_binding, "Talk"),
                           hint(input::next_binding, "Room"), hint(input::network_graph_binding, "Network")};
    const ui::Canvas::Layer fade(client.canvas, {.opacity = ui::presence(reminded_s_, life_s)});
    client.canvas.card({row.x, row.y, ui::hints_width(client.canvas, hints) + 28, row.height}, 14);
    ui::draw_hints(client.canvas, hints, row.from_left(12));
}

void MatchChat::close(Client& client) {
    if (audience_) client.window.set_typing(false);
    audience_.reset();
    draft_.clear();
}

void MatchChat::type(Client& client, Session& session, ui::Rect row, float delta_s) {
    const bool team = audience_ == net::Audience::team;
    const ui::Rect tag = ui::cut_left(row, 62);
    client.canvas.card(tag, 14, team ? colours_of(session.self().team).bright : ui::theme::slate);
    client.canvas.text(team ? "Team" : "All", tag.centre(),
                       {.font = ui::Font::heading, .size = 18, .align = ui::Align::centre});
    menu_.begin(client.canvas, client.menu_input, delta_s);
    menu_.text_field(row, "Say something", draft_, net::max_chat_bytes);
    menu_.end();
    const bool entered = input::enter_binding.pressed(client.devices);
    if (entered) send_chat(session, draft_, *audience_);
    if (entered || client.menu_input.back) close(client);
}

}  // namespace recess::app
