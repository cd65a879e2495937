#include "app/scenes/online_scenes.hpp"

#include <algorithm>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/hub/hub_panel.hpp"
#include "app/online/browser/browser_panel.hpp"
#include "app/online/host_form.hpp"
#include "app/online/join_form.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/lobby/invite_panel.hpp"
#include "app/online/lobby/lobby_screen.hpp"
#include "app/online/lobby/next_match_panel.hpp"
#include "app/online/lobby/players_panel.hpp"
#include "app/online/match/online_match_screen.hpp"
#include "app/online/online_menu.hpp"
#include "app/online/voice_panel.hpp"
#include "app/scenes/gathering.hpp"
#include "catalog/catalog.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

using Role = Gathering::Role;

constexpr net::Address sample_address(int machine) {
    return net::Address::v4({192, 168, 1, static_cast<std::uint8_t>(machine)}, net::default_port);
}

constexpr net::Address sample_outside_address(int machine) {
    return net::Address::v4({203, 0, 113, static_cast<std::uint8_t>(machine)}, net::default_port);
}

/// A different mix of the game's choices for each number, counting back from the last of each.
MatchOptions sample_options(const Rules& rules, std::size_t number) {
    MatchOptions options;
    for (const view::MenuChoice& choice : presentation_of(rules).choices) {
        options.named[std::string(choice.option)] =
            choice.values[choice.values.size() - 1 - number % choice.values.size()];
    }
    return options;
}

/// A browser on a busy network.
class SampleBrowser final : public BrowserPanel {
public:
    using BrowserPanel::BrowserPanel;

private:
    std::vector<Listing> find_servers() override {
        const Rules& rules = *catalog::games().front();
        std::vector<Listing> listings;
        const auto add = [&](const char* name, int free_seats, double ping_s) -> Listing& {
            const Value setup = rules.make_setup(sample_options(rules, listings.size()));
            const Billing billing = rules.billing(setup);
            const int seats = static_cast<int>(rules.teams(setup).size());
            const net::Address address = sample_address(20 + static_cast<int>(listings.size()));
            const net::ServerInfo info{.name = name,
                                       .bill = {rules.info().name, {billing.mode}, {billing.map}},
                                       .players = std::max(seats - free_seats, 1),
                                       .seats = seats};
            return listings.emplace_back(Listing{{address, info, ping_s, true}, address.text()});
        };
        const auto on_hub = [](Listing& listing, const char* region) -> net::FoundServer& {
            listing.server.address = sample_outside_address(listing.server.address.ip.back());
            listing.address = listing.server.address.text();
            listing.server.lan = false;
            listing.server.introduction.emplace();
            listing.server.region = region;
            return listing.server;
        };
        add("After school", 2, 0.004).favourite = "starred";
        add("Dex's game", 3, 0.002);
        on_hub(add("Legends only", 0, 0.086), "eu");
        net::FoundServer& behind_router = on_hub(add("Mira and friends", 1, 0.031), "");
        behind_router.info.password = true;
        behind_router.ping_path = net::PingPath::through_hub;
        on_hub(add("The far side", 3, 0.174), "us-west");
        Listing& asleep = add("Sunday league", 0, 0);
        asleep.favourite = asleep.address;
        asleep.answering = asleep.server.lan = false;
        return listings;
    }

    std::shared_ptr<const HubServers::News> hub_news() const override {
        return std::make_shared<HubServers::News>(
            HubServers::News{.status = "The hub at hub.example.org lists 3 servers."});
    }
};

template <class SomePanel, class... Arguments>
auto at_clubhouse(const Arguments&... arguments) {
    return [=](Client& client) {
        show_at_corner(client, view::Corner::clubhouse, std::make_unique<SomePanel>(client, arguments...));
    };
}

auto refusal(net::Reason reason) {
    return at_clubhouse<JoiningPanel>(Visit{.address = sample_address(20).text()},
                                      net::Ending{reason, net::explain(reason)});
}

Gathering& gather(Client& client, Role role) {
    auto gathering = std::make_unique<Gathering>(client, role);
    Gathering& kept = *gathering;
    client.screens.reset(std::move(gathering));
    return kept;
}

Session& stage_lobby(Client& client, Role role) {
    const std::shared_ptr<Session> session = gather(client, role).session();
    client.screens.push(std::make_unique<LobbyScreen>(client, session));
    return *session;
}

void stage_invite(Client& client) {
    stage_lobby(client, Role::host);
    const std::vector addresses{sample_address(20)};
    const auto invitation = [addresses] {
        return Invitation{net::default_port, addresses, net::invite_code(addresses, net::PublicKey{})};
    };
    client.screens.push(std::make_unique<InvitePanel>(client, invitation));
}

void stage_listed_invite(Client& client) {
    stage_lobby(client, Role::host);
    const std::vector addresses{sample_outside_address(7), sample_address(20)};
    const auto invitation = [addresses] {
        return Invitation{
            .port = net::default_port,
            .addresses = addresses,
            .code = net::invite_code(addresses, net::PublicKey{}),
            .hub = hub_api::listed_status("hub.example.org", {addresses.front(), false}, net::default_port)};
    };
    client.screens.push(std::make_unique<InvitePanel>(client, invitation));
}

void stage_players(Client& client) {
    Session& session = stage_lobby(client, Role::host);
    session.set_muted(session.lobby().members[3], true);
    client.screens.push(std::make_unique<PlayersPanel>(client, session, session.lobby().members[1].id));
}

void stage_next_match(Client& client) {
    Session& session = stage_lobby(client, Role::host);
    client.screens.push(std::make_unique<NextMatchPanel>(client, session));
}

Gathering& stage_loading(Client& client, Role role) {
    Gathering& gathering = gather(client, role);
    gathering.start_match();
    client.screens.push(std::make_unique<OnlineMatchScreen>(client, gathering.session()));
    return gathering;
}

/// Lets real time pass with nothing drawn.
void let_play(Client& client, Gathering& gathering, double seconds) {
    gathering.run_until([&, end_s = net::now_s() + seconds] {
        client.screens.top()->keep_up(0);
        return net::now_s() > end_s;
    });
}

Gathering& stage_match(Client& client, Role role, double seconds) {
    Gathering& gathering = stage_loading(client, role);
    gathering.finish_loading();
    gathering.run_until([&] {
        client.compose_frame(0, Drawn::no);
        return client.screens.captures_mouse();
    });
    let_play(client, gathering, seconds);
    return gathering;
}

void stage_playing(Client& client) {
    stage_match(client, Role::guest, 4).session()->visit().network_graph = true;
}

void stage_room(Client& client) {
    Session& session = *stage_match(client, Role::host, 0).session();
    client.screens.push(std::make_unique<RoomPanel>(client, session));
}

void stage_trouble(Client& client) {
    Gathering& gathering = stage_match(client, Role::spectator, 0);
    gathering.cut_server_off();
    let_play(client, gathering, 1);
}

}  // namespace

std::vector<ScreenScene> online_scenes() {
    return {
        {"online", at_clubhouse<OnlineMenu>()},
        {"online-host", at_clubhouse<HostForm>()},
        {"online-join", at_clubhouse<JoinForm>()},
        {"online-hub", at_clubhouse<HubPanel>()},
        {"online-voice", at_clubhouse<VoicePanel>()},
        {"online-browser", at_clubhouse<SampleBrowser>()},
        {"online-browser-empty", at_clubhouse<BrowserPanel>()},
        {"online-password", refusal(net::Reason::wrong_password)},
        {"online-full", refusal(net::Reason::full)},
        {"online-no-answer", refusal(net::Reason::no_reply)},
        {"online-host-left", refusal(net::Reason::host_closed)},
        {"online-lobby", [](Client& client) { stage_lobby(client, Role::host); }},
        {"online-invite", stage_invite},
        {"online-invite-listed", stage_listed_invite},
        {"online-players", stage_players},
        {"online-next-match", stage_next_match},
        {"online-loading", [](Client& client) { stage_loading(client, Role::guest); }},
        {"online-match", stage_playing},
        {"online-room", stage_room},
        {"online-trouble", stage_trouble},
    };
}

}  // namespace recess::app
