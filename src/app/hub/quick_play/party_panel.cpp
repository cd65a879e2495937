#include "app/hub/quick_play/party_panel.hpp"

#include "app/online/marks.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

void draw_party_code(ui::Canvas& canvas, const ui::Rect& row, std::string_view code) {
    for (std::size_t letter = 0; letter < code.size(); ++letter) {
        const ui::Rect block = ui::column(row, letter, code.size());
        canvas.box(block, 14, ui::theme::orange);
        canvas.box({block.x, block.y, block.width, block.height - 6}, 14, ui::theme::paper);
        canvas.text(code.substr(letter, 1), block.centre() - Vec2{0, 3},
                    {ui::Font::heading, 44, ui::theme::ink, ui::Align::centre});
    }
}

void draw_party_member(ui::Canvas& canvas, const ui::Rect& row, const hub_api::PartyMember& member) {
    draw_well(canvas, row);
    canvas.disc(row.from_left(24), 15, member.present ? ui::theme::blue : ui::theme::slate);
    canvas.icon(ui::Icon::person, row.from_left(24), 17, ui::theme::paper);
    canvas.text(member.name, row.from_left(50),
                {.font = ui::Font::strong, .size = 17, .max_width = row.width - 130});
    canvas.text(
        member.present ? "Here" : "Away", row.from_right(16),
        {ui::Font::strong, 14, member.present ? ui::theme::good : ui::theme::muted, ui::Align::right});
}

}  // namespace

void PartyPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const hub_api::QueueStatus& status = state_.news().status;
    if (std::exchange(shown_code_, status.party) != status.party) {
        menu_.focus(0);
        is_copied_ = false;
        client_.withdraw_notice();  // Of a wrong code.
    }
    ui::Form form(menu_, body);
    status.party.empty() ? offer_ways_in(form) : show_party(form, status);
}

void PartyPanel::offer_ways_in(ui::Form& form) {
    constexpr std::size_t most_bytes = 16;
    if (menu_.button(form.row(88),
                     {"Start a party", "You get a code to give to friends", ui::Icon::plus, true}) &&
        state_.seeker)
        state_.seeker->join_party("");
    form.heading("Or join a friend's");
    const int field = menu_.count();
    menu_.text_field(form.row(56), "Their code", typed_code_, most_bytes);
    const bool submitted = entered();
    const auto [paste, join] = ui::columns<2>(form.row());
    if (menu_.button(paste, {.label = "Paste", .icon = ui::Icon::copy})) {
        const std::string pasted = input::Window::pasted();
        typed_code_ = schema::fit_text(printable(pasted.substr(0, pasted.find_first_of("\r\n"))), most_bytes);
    }
    if (menu_.button(join, {.label = "Join", .icon = ui::Icon::people}) || submitted) {
        if (typed_code_.empty())
            menu_.focus(field);
        else if (state_.seeker)
            state_.seeker->join_party(typed_code_);
    }
    form.note("A party plays on one team, if it fits in one. Any of you can start or cancel a search.");
}

void PartyPanel::show_party(ui::Form& form, const hub_api::QueueStatus& status) {
    draw_party_code(client_.canvas, form.row(76), status.party);
    form.note("Friends enter this under Quick Play, then Party.");
    form.row(0);
    if (menu_.button(form.row(64), {.label = is_copied_ ? "Copied" : "Copy the code",
                                    .icon = is_copied_ ? ui::Icon::tick : ui::Icon::copy,
                                    .primary = true})) {
        input::Window::copy(status.party);
        is_copied_ = true;
    }
    for (const hub_api::PartyMember& member : status.members)
        draw_party_member(client_.canvas, form.row(44), member);
    if (menu_.button(form.row(), {.label = "Leave the party", .icon = ui::Icon::cross}) && state_.seeker)
        state_.seeker->leave_party();
}

}  // namespace recess::app
