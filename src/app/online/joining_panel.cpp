#include "app/online/joining_panel.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/hub/hub_link.hpp"
#include "app/online/marks.hpp"
#include "app/online/session/flow.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

constexpr float emblem_radius = 46;

enum class Remedy : std::uint8_t { none, retry, password, watch };

struct Verdict {
    std::string_view title;
    ui::Icon icon;
    Remedy remedy;
};

Verdict verdict_on(net::Reason reason) {
    using enum net::Reason;
    switch (reason) {
        case no_reply: return {"NO ANSWER", ui::Icon::signal, Remedy::retry};
        case timed_out: return {"CUT OFF", ui::Icon::signal, Remedy::retry};
        case wrong_server: return {"OLD INVITE", ui::Icon::search, Remedy::none};
        case client_outdated: return {"UPDATE NEEDED", ui::Icon::up, Remedy::none};
        case server_outdated: return {"OLDER SERVER", ui::Icon::down, Remedy::none};
        case password_needed: return {"PASSWORD", ui::Icon::lock, Remedy::password};
        case wrong_password: return {"WRONG PASSWORD", ui::Icon::lock, Remedy::password};
        case full: return {"SERVER FULL", ui::Icon::people, Remedy::watch};
        case banned: return {"BANNED", ui::Icon::cross, Remedy::none};
        case kicked: return {"REMOVED", ui::Icon::cross, Remedy::none};
        case host_closed: return {"HOST LEFT", ui::Icon::crown, Remedy::none};
        case bad_ticket:
        case match_over:
        case forfeited: return {"MATCH OVER", ui::Icon::cross, Remedy::none};
        case left:
        case replaced:
        case broke_protocol: break;
    }
    return {"DISCONNECTED", ui::Icon::signal, Remedy::retry};
}

/// Takes a card off the top of `body` for the words, and returns the place above them for an emblem.
Vec2 draw_notice_card(ui::Canvas& canvas, ui::Rect& body, std::string_view words,
                      std::string_view small_print) {
    constexpr float padding = 22;
    const ui::TextStyle style{.font = ui::Font::strong,
                              .size = 17,
                              .align = ui::Align::centre,
                              .max_width = body.width - 2 * padding};
    const float above = 2 * (emblem_radius + padding);
    const ui::Rect card = ui::cut_top(body, above + canvas.paragraph_height(words, style) + 2 * padding);
    draw_well(canvas, card);
    canvas.paragraph(words, card.at(0.5F, 0) + Vec2{0, above}, style);
    canvas.text(small_print, card.at(0.5F, 1) - Vec2{0, padding + 2},
                {.size = 14, .colour = ui::theme::muted, .align = style.align, .max_width = style.max_width});
    return card.at(0.5F, 0) + Vec2{0, above / 2};
}

}  // namespace

JoiningPanel::JoiningPanel(Client& client, Visit visit) : Panel(client, ""), visit_(std::move(visit)) {
    try_to_join();
}

JoiningPanel::JoiningPanel(Client& client, std::shared_ptr<Session> session)
    : Panel(client, "JOINING"),
      visit_(session->visit()),
      session_(std::move(session)),
      hosted_(session_->hosting() != nullptr) {
    const std::optional<net::Ending> ending = session_->ending();
    reconnecting_ = ending && ending->reason == net::Reason::timed_out && !hosted_;
    if (reconnecting_) {
        try_to_join();
    } else if (ending) {
        fail(*ending);
    }
}

JoiningPanel::JoiningPanel(Client& client, Visit visit, const net::Ending& ending)
    : Panel(client, ""), visit_(std::move(visit)) {
    fail(ending);
}

void JoiningPanel::lay_out(ui::Rect body, float delta_s) {
    if (!failure_) advance(delta_s);
    if (failure_) {
        offer_remedies(body);
    } else {
        draw_progress(body);
    }
}

void JoiningPanel::try_to_join() {
    title_ = reconnecting_ ? "RECONNECTING" : "JOINING";
    failure_.reset();
    session_.reset();
    waited_s_ = 0;
    if (visit_.destination.addresses.empty()) lookup_.emplace(visit_.address, visit_.hub);
}

/// The host may have moved to another copy of the hub.
void JoiningPanel::ask_the_way_again() {
    session_.reset();
    const std::optional<hub_api::Url> hub = visit_.hub ? visit_.hub : hub_address(client_);
    if (hub && visit_.destination.introduction) lookup_.emplace(visit_.destination, *hub);
}

void JoiningPanel::advance(float delta_s) {
    waited_s_ += delta_s;
    try {
        if (const auto found = lookup_ ? lookup_->take() : std::nullopt) {
            visit_.destination = *found;
            lookup_.reset();
        }
        if (lookup_) return;
        if (!session_) session_ = std::make_shared<Session>(client_, visit_);
    } catch (const Error& error) {
        const bool lost = lookup_.has_value();
        fail({net::Reason::no_reply, as_sentence(error.what())});
        title_ = lost ? "NOT FOUND" : "CANNOT JOIN";
        return;
    }
    session_->update(delta_s);
    if (const std::optional<net::Ending> ending = session_->ending()) {
        const bool still_cut_off = reconnecting_ && ending->reason == net::Reason::no_reply;
        if (still_cut_off && waited_s_ < net::seat_kept_s) return ask_the_way_again();
        fail(still_cut_off ? net::Ending{net::Reason::timed_out, net::explain(net::Reason::timed_out)}
                           : *ending);
    } else if (session_->link().self() != nullptr) {
        show_session(client_, session_);
    }
}

void JoiningPanel::fail(const net::Ending& ending) {
    if (on_real_network(client_)) cli::warn(ending.message);
    title_ = verdict_on(ending.reason).title;
    failure_ = ending;
    if (ending.reason == net::Reason::wrong_password) visit_.password.clear();
    lookup_.reset();
    session_.reset();
    menu_.focus(0);
}

void JoiningPanel::draw_progress(ui::Rect body) {
    std::string_view doing = lookup_ ? "Looking the address up…" : "Knocking on the door…";
    if (reconnecting_) doing = "The connection dropped. A bot minds your seat until you are back.";
    const Vec2 emblem = draw_notice_card(client_.canvas, body, doing, visit_.address);
    draw_spinner(client_.canvas, emblem, emblem_radius - 10, waited_s_);
    // Not at once, or the second press of a double one would undo the first.
    constexpr float grace_s = 0.6F;
    const bool inside = session_ && session_->link().self() != nullptr;
    if (waited_s_ > grace_s && !inside && menu_.button(ui::cut_top(body), {"Cancel"})) back();
}

void JoiningPanel::offer_remedies(ui::Rect body) {
    const Verdict verdict = verdict_on(failure_->reason);
    const Remedy remedy = hosted_ ? Remedy::none : verdict.remedy;
    const Vec2 emblem = draw_notice_card(client_.canvas, body, failure_->message, visit_.address);
    const bool mendable = remedy == Remedy::password || remedy == Remedy::watch;
    client_.canvas.disc(emblem, emblem_radius, mendable ? ui::theme::gold : ui::theme::bad);
    client_.canvas.icon(verdict.icon, emblem, emblem_radius, mendable ? ui::theme::ink : ui::theme::paper);

    ui::Form form(menu_, body);
    bool again = false;
    if (remedy == Remedy::password) {
        menu_.text_field(form.row(), "Password", visit_.password, most_password_bytes);
        again = entered();
    }
    if (remedy == Remedy::watch && menu_.button(form.row(64), {"Watch", "", ui::Icon::eye, true})) {
        again = visit_.spectate = true;
    }
    const bool leading = remedy != Remedy::watch;
    const std::string_view label = remedy == Remedy::password ? "Join" : "Try again";
    if (remedy != Remedy::none) {
        again |= menu_.button(form.row(leading ? 64 : ui::row_height), {.label = label, .primary = leading});
    }
    if (menu_.button(form.row(), {.label = "Back", .primary = remedy == Remedy::none})) back();
    if (!again) return;
    try_to_join();
    if (remedy == Remedy::retry) ask_the_way_again();
}

}  // namespace recess::app
