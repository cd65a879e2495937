#include "app/online/browser/browser_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/hub/hub_link.hpp"
#include "app/online/browser/filter_bar.hpp"
#include "app/online/browser/server_table.hpp"
#include "app/online/host_form.hpp"
#include "app/online/join_form.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/marks.hpp"
#include "core/error.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

constexpr input::Binding star_binding{"star", {input::Key::f, input::Pad::north}};
constexpr input::Binding refresh_binding{"refresh", {input::Key::r, input::Pad::west}};

}  // namespace

BrowserPanel::BrowserPanel(Client& client, Visit visit)
    : Panel(client, "FIND A GAME", Width::full), visit_(std::move(visit)) {
    using enum net::ServerBrowser::Search;
    if (!visit_.hub) visit_.hub = hub_address(client);
    try {
        directory_.emplace(on_real_network(client) ? lan : watched_only, load_favourites(), visit_.hub);
    } catch (const Error& error) {
        client.notify(error.what());
    }
}

/// A damaged file is reported and left as it is, and stars then last only as long as this screen.
Favourites BrowserPanel::load_favourites() {
    try {
        return Favourites(favourites_file(client_));
    } catch (const Error& error) {
        client_.notify(fmt::format("{}. Favourites will not be saved until that is mended", error.what()));
        return Favourites({});
    }
}

void BrowserPanel::keep_up(float /*delta_s*/) {
    const bool covered = client_.screens.top() != this;
    if (std::exchange(was_covered_, covered) && !covered && directory_) {
        directory_->set_favourites(load_favourites());
    }
}

std::vector<Listing> BrowserPanel::find_servers() {
    return directory_ ? directory_->listings() : std::vector<Listing>{};
}

std::shared_ptr<const HubServers::News> BrowserPanel::hub_news() const {
    return directory_ ? directory_->hub_news() : nullptr;
}

/// A short list is arranged in every frame, and one of 5,000 twice a second.
void BrowserPanel::rearrange(float delta_s) {
    constexpr float kept_s_a_row = 0.0001F;
    shown_for_s_ -= delta_s;
    if (shown_for_s_ > 0) return;
    found_ = find_servers();
    shown_ = arranged(found_, filter_, order_);
    shown_for_s_ = kept_s_a_row * static_cast<float>(found_.size());
}

void BrowserPanel::lay_out(ui::Rect body, float delta_s) {
    searched_s_ += delta_s;
    if (directory_) directory_->update(net::now_s());
    rearrange(delta_s);

    const ui::Rect filters = ui::cut_top(body, 54);
    const ui::Rect side = ui::cut_right(body, std::round(body.width * 0.235F));
    body.width -= 6;
    const ui::Rect headings = ui::cut_top(body, 28);
    draw_hub_status(ui::cut_bottom(body, 18));
    const Listing* chosen = lay_out_table(body, shown_, !found_.empty());
    const std::pair wishes(filter_, order_);
    sort_headings(menu_, client_.canvas, headings, order_);
    filter_bar(menu_, client_.canvas, filters, found_, filter_);
    if (wishes != std::pair(filter_, order_)) shown_for_s_ = 0;
    lay_out_actions(side, chosen);
}

void BrowserPanel::draw_hub_status(const ui::Rect& line) {
    const std::shared_ptr<const HubServers::News> news = hub_news();
    client_.canvas.text(
        news ? news->status : "To see servers on the internet too, choose a hub in the Online menu.",
        line.from_left(4),
        {.size = 14,
         .colour = news && news->troubled ? ui::theme::gold : ui::theme::muted,
         .max_width = line.width - 8});
}

/// Returns the chosen row, if there are any.
const Listing* BrowserPanel::lay_out_table(const ui::Rect& table, const std::vector<Listing>& shown,
                                           bool any_hidden) {
    const auto kept = std::ranges::find(shown, chosen_address_, &Listing::address);
    int chosen = kept != shown.end() ? static_cast<int>(kept - shown.begin()) : 0;
    const Vec2 pointer = client_.canvas.to_units(client_.menu_input.pointer);
    const Listing* starred = nullptr;
    const auto draw_row = [&](int row, const ui::Rect& rect) {
        draw_server_row(client_.canvas, rect, table.width, shown[row]);
        const ui::Rect star{rect.x, rect.y, rect.height, rect.height};
        if (client_.menu_input.click && table.contains(pointer) && star.contains(pointer))
            starred = &shown[row];
    };
    const bool pressed = menu_.list(table, static_cast<int>(shown.size()), 48, chosen, draw_row);
    if (shown.empty()) {
        draw_nothing_found(table, any_hidden);
        return nullptr;
    }
    chosen_address_ = shown[chosen].address;
    if (starred != nullptr) {
        toggle_star(*starred);
    } else if (pressed) {
        join(shown[chosen], false);
    }
    return &shown[chosen];
}

void BrowserPanel::lay_out_actions(ui::Rect side, const Listing* chosen) {
    constexpr float height = 42;
    const ui::Rect by_address = ui::cut_bottom(side, height);
    const ui::Rect refresh = ui::cut_bottom(side, height);
    const auto [watch, star] = ui::columns<2>(ui::cut_bottom(side, height));
    const ui::Rect lead = ui::cut_bottom(side, 60);
    const input::Device device = client_.menu_input.device;

    if (menu_.button(by_address, {"Join by address"}))
        client_.screens.push(std::make_unique<JoinForm>(client_));
    if ((menu_.button(refresh, {"Refresh"}) || refresh_binding.pressed(client_.devices)) && directory_) {
        directory_->refresh();
        searched_s_ = 0;
    }
    hint(input::prompt(refresh_binding, device), "Refresh");
    if (chosen == nullptr) {
        const ui::Rect host{lead.x, watch.bottom() - lead.height, lead.width, lead.height};
        if (menu_.button(host, {"Host", "", ui::Icon::crown, true})) {
            client_.screens.push(std::make_unique<HostForm>(client_));
        }
        return;
    }

    draw_server_card(client_.canvas, side, *chosen);
    if (menu_.button(lead, {"Join", "", ui::Icon::play, true})) join(*chosen, false);
    if (menu_.button(watch, {"Watch"})) join(*chosen, true);
    const std::string_view starring = chosen->favourite.empty() ? "Star" : "Unstar";
    hint(input::prompt(star_binding, device), starring);
    if (menu_.button(star, {starring}) || star_binding.pressed(client_.devices)) toggle_star(*chosen);
}

void BrowserPanel::toggle_star(const Listing& listing) {
    shown_for_s_ = 0;
    try {
        if (directory_) directory_->toggle_favourite(listing);
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void BrowserPanel::draw_nothing_found(const ui::Rect& table, bool any_hidden) {
    constexpr float first_look_s = 2.5F;
    ui::Canvas& canvas = client_.canvas;
    const Vec2 middle = table.centre();
    draw_well(canvas, table);
    if (menu_.focused() == 0) canvas.frame(table, 16, 2, ui::faded(ui::theme::paper, 0.5F));
    draw_spinner(canvas, middle - Vec2{0, 66}, 28, searched_s_);
    const std::string_view heading =
        searched_s_ < first_look_s ? "Looking for games…" : "Nobody is hosting here yet";
    canvas.text(any_hidden ? "No game gets past your filters" : heading, middle,
                {.font = ui::Font::heading, .size = 28, .align = ui::Align::centre});
    canvas.paragraph(
        "Games on your network appear by themselves. To join a friend elsewhere, ask them for "
        "their invite, or host a game and send them yours.",
        middle + Vec2{0, 26}, {.colour = ui::theme::muted, .align = ui::Align::centre, .max_width = 460});
}

void BrowserPanel::join(const Listing& listing, bool watch) {
    Visit visit = visit_;
    visit.address = listing.answering ? listing.address : listing.favourite;
    visit.spectate |= watch;
    if (!listing.server.introduction) visit.hub.reset();
    if (listing.answering) visit.destination = listing.server.destination();
    client_.screens.push(std::make_unique<JoiningPanel>(client_, std::move(visit)));
}

}  // namespace recess::app
