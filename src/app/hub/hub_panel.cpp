#include "app/hub/hub_panel.hpp"

#include "app/hub/hub_link.hpp"
#include "app/online/marks.hpp"
#include "core/text.hpp"

namespace recess::app {

HubPanel::HubPanel(Client& client, void (*onward)(Client&))
    : Panel(client, "HUB"), onward_(onward), address_(client.settings.hub.view()) {
    if (!address_.empty()) connect();
}

void HubPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    take_news();
    const std::size_t most_bytes = client_.settings.hub.capacity();
    ui::Form form(menu_, body);
    form.note(
        "A hub lists servers on the internet, finds you matches and keeps leaderboards. Ask your community "
        "for its address, or run recess-hub yourself.");
    form.heading("Address");
    menu_.text_field(form.row(56), "hub.example.org", address_, most_bytes);
    const bool submitted = entered();
    if (menu_.button(form.row(), {.label = "Paste", .icon = ui::Icon::copy})) {
        const std::string pasted = input::Window::pasted();
        address_ = schema::fit_text(printable(pasted.substr(0, pasted.find_first_of("\r\n"))), most_bytes);
    }
    if (menu_.button(form.row(64), {.label = "Connect", .icon = ui::Icon::play, .primary = true}) ||
        submitted)
        connect();
    if (!news_.empty()) form.note(news_, news_colour_);
    if (!client_.settings.hub.view().empty()) lay_out_joined(form);
    form.note("The hub learns your name, key, address and scores. There is no password or e-mail.");
}

void HubPanel::lay_out_joined(ui::Form& form) {
    if (menu_.button(form.row(), {.label = "Use no hub"})) {
        client_.settings.hub = {};
        coming_ = {};
        say("The game contacts no hub.", ui::theme::muted);
    }
    if (menu_.button(form.row(), {.label = "Delete my data there"})) ask_to_be_forgotten();
}

void HubPanel::connect() {
    coming_ = {};
    try {
        client_.settings.hub = {hub_api::Url::parse(address_).text()};
    } catch (const Error& error) {
        return say(address_.empty() ? "Type the hub's address first." : as_sentence(error.what()),
                   ui::theme::gold);
    }
    const std::shared_ptr<hub_api::Courier> courier = hub_of(client_);
    if (!courier) return;
    say("Calling…", ui::theme::muted);
    connecting_ = true;
    coming_ = courier->run(
        [](hub_api::Client& hub) { return fmt::format("Connected to {}.", hub.ask(hub_api::get_hub).name); });
}

void HubPanel::ask_to_be_forgotten() {
    const auto forget = [this] {
        const std::shared_ptr<hub_api::Courier> courier = hub_of(client_);
        if (!courier) return;
        say("Deleting…", ui::theme::muted);
        connecting_ = false;
        coming_ = courier->run([](hub_api::Client& hub) {
            hub.ask(hub_api::forget_me);
            return std::string("The hub has deleted your name, ratings and scores.");
        });
    };
    ask({"Delete your data?",
         "Your name, ratings and scores on this hub go for good. Your profile here stays.", "Delete",
         forget});
}

void HubPanel::take_news() {
    if (!hub_api::has_come(coming_)) return;
    try {
        say(coming_.get(), ui::theme::good);
        if (onward_ == nullptr || !connecting_) return;
        back();
        onward_(client_);
    } catch (const Error& error) {
        say(as_sentence(error.what()), ui::theme::gold);
    }
}

void HubPanel::say(std::string news, const ui::Colour& colour) {
    news_ = std::move(news);
    news_colour_ = colour;
}

}  // namespace recess::app
