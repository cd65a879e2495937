#include "app/online/join_form.hpp"

#include <memory>
#include <utility>

#include "app/hub/hub_link.hpp"
#include "app/online/browser/favourites.hpp"
#include "app/online/joining_panel.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {

void JoinForm::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::size_t most_bytes = decltype(Favourite::address)::capacity();
    ui::Form form(menu_, body);
    form.heading("Invite or address");
    menu_.text_field(form.row(56), "recess_… or 192.168.1.20", address_, most_bytes);
    const bool submitted = entered();
    form.note(
        "Paste the invite that your friend copied in their lobby, or type a name or an address, with "
        ":PORT if the host changed it.",
        nagging_ && address_.empty() ? ui::theme::gold : ui::theme::muted);
    if (menu_.button(form.row(), {.label = "Paste", .icon = ui::Icon::copy})) {
        address_ = schema::fit_text(printable(trimmed(input::Window::pasted())), most_bytes);
    }
    menu_.toggle(form.row(), "Only watch", watch_);
    menu_.toggle(form.row(), "Star this server", keep_);
    if (menu_.button(form.row(72), {.label = "Join", .icon = ui::Icon::play, .primary = true}) || submitted)
        join();
}

void JoinForm::join() {
    const std::string address(trimmed(address_));
    nagging_ = address.empty();
    if (nagging_) return menu_.focus(0);
    try {
        if (keep_) Favourites(favourites_file(client_)).add({.address = {address}});
    } catch (const Error& error) {
        client_.notify(error.what());
    }
    Visit visit{.address = address, .spectate = watch_};
    if (net::holds_invite(address)) visit.hub = hub_address(client_);
    client_.screens.push(std::make_unique<JoiningPanel>(client_, std::move(visit)));
}

}  // namespace recess::app
