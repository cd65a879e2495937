#include "app/online/host_form.hpp"

#include <fmt/core.h>

#include <array>
#include <memory>
#include <vector>

#include "app/client/live_match.hpp"
#include "app/hub/hub_link.hpp"
#include "app/hub/hub_panel.hpp"
#include "app/online/fixture_form.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/marks.hpp"
#include "catalog/catalog.hpp"
#include "cli/option_values.hpp"

namespace recess::app {

std::string server_name_for(const Settings& settings) {
    constexpr std::string_view ending = "'s game";
    const std::string_view name =
        schema::fit_text(settings.name.view(), net::Name::capacity() - ending.size());
    return name.empty() ? "Recess" : fmt::format("{}{}", name, ending);
}

HostForm::HostForm(Client& client, const Rules* game)
    : Panel(client, "HOST", Width::wide), port_(std::to_string(net::default_port)) {
    plan_.options.name = server_name_for(client.settings);
    plan_.options.rotation = {
        {game != nullptr ? game : catalog::games().front(), {.seed = fresh_seed(), .online = true}}};
    plan_.options.lan_only = true;
    count_seats();
}

void HostForm::lay_out(ui::Rect body, float /*delta_s*/) {
    net::HostOptions& options = plan_.options;
    ui::Rect foot = ui::cut_bottom(body, 68);
    if (menu_.button(ui::cut_right(foot, 290),
                     {.label = "Open lobby", .icon = ui::Icon::play, .primary = true})) {
        open_lobby();
    }
    const std::string words =
        problem_.empty() ? "The lobby has an invite to copy for your friends." : problem_;
    const ui::TextStyle style{
        .size = 14, .colour = problem_.empty() ? ui::theme::muted : ui::theme::gold, .max_width = foot.width};
    client_.canvas.paragraph_around(words, foot.from_left(4), style);

    ui::Form form(menu_, body);
    const auto [name, password] = ui::columns<2>(form.row());
    menu_.text_field(name, "The game's name", options.name, net::Name::capacity());
    menu_.text_field(password, "Password, if you want one", options.password, most_password_bytes);
    choose_reach(form);
    if (fixture_rows(client_, menu_, form, options.rotation.front())) count_seats();
    choose_seats(form.row());
    const ui::Rect port = form.row();
    menu_.text_field(port, "Port", port_, 5);
    client_.canvas.text("UDP port", port.from_right(16),
                        {.size = 14, .colour = ui::theme::muted, .align = ui::Align::right});
}

void HostForm::count_seats() {
    const net::Fixture& fixture = plan_.options.rotation.front();
    try {
        match_seats_ =
            static_cast<int>(fixture.rules->teams(fixture.rules->make_setup(fixture.options)).size());
        plan_.options.max_players.reset();
    } catch (const Error& error) {
        problem_ = as_sentence(error.what());
    }
}

void HostForm::choose_seats(const ui::Rect& row) {
    std::vector<std::string> captions;
    for (int seats = 1; seats < match_seats_; ++seats)
        captions.push_back(fmt::format("{} of {}", seats, match_seats_));
    captions.push_back(fmt::format("All {}", match_seats_));
    int chosen = plan_.options.max_players.value_or(match_seats_) - 1;
    if (menu_.chooser(row, "Seats for people",
                      std::vector<std::string_view>(captions.begin(), captions.end()), chosen)) {
        plan_.options.max_players = chosen + 1;
    }
}

void HostForm::choose_reach(ui::Form& form) {
    constexpr std::array<std::string_view, 2> reaches{"This network (LAN)", "Anyone online"};
    int reach = plan_.options.lan_only ? 0 : 1;
    menu_.chooser(form.row(), "Who may join", reaches, reach);
    plan_.options.lan_only = reach == 0;
    if (plan_.options.lan_only) return;
    menu_.toggle(form.row(), "Ask my router to open the port (UPnP)", plan_.open_router_port);
    if (!client_.settings.hub.empty()) {
        menu_.toggle(form.row(), "List it on my hub, with my address", listed_);
    } else if (menu_.button(form.row(), {.label = "Choose a hub to list it on", .icon = ui::Icon::waves})) {
        client_.screens.push(std::make_unique<HubPanel>(client_));
    }
}

void HostForm::open_lobby() {
    try {
        HostPlan plan = plan_;
        if (plan.options.name.empty()) plan.options.name = server_name_for(client_.settings);
        plan.options.bind.port = cli::whole_number<std::uint16_t>("the port", port_, 1, UINT16_MAX);
        if (listed_) plan.hub = hub_address(client_);
        auto session = std::make_shared<Session>(client_, std::move(plan));
        client_.screens.push(std::make_unique<JoiningPanel>(client_, std::move(session)));
        problem_.clear();
    } catch (const Error& error) {
        problem_ = as_sentence(error.what());
    }
}

}  // namespace recess::app
