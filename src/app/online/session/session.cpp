#include "app/online/session/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "catalog/catalog.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/folders.hpp"
#include "net/time.hpp"
#include "ui/menu/menu.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {
namespace {

constexpr std::size_t most_chat_lines = 64;
/// Long enough to read the box score and to see a replay.
constexpr double results_shown_s = 25;

constexpr input::Binding menu_talk_binding{"talk", {input::Pad::left_trigger}};
constexpr input::Binding menu_team_talk_binding{"team talk", {input::Pad::right_trigger}};

net::Identity identity_for(const Client& client) {
    return on_real_network(client) ? net::Identity::of_player() : net::Identity::generate();
}

std::unique_ptr<Hosting> start_hosting(const Client& client, const net::Identity& identity, HostPlan plan) {
    net::HostOptions& options = plan.options;
    options.results_s = results_shown_s;
    if (on_real_network(client)) {
        options.bans_file = user_settings_folder() / "bans.txt";
    } else {
        options.bind = net::Address::loopback(0);
    }
    if (options.lan_only) plan.hub.reset();
    options.discoverable = !options.bind.is_loopback();
    plan.open_router_port &= options.discoverable && !options.lan_only;
    return std::make_unique<Hosting>(identity, std::move(plan));
}

const net::Destination& within_reach(const Client& client, const net::Destination& destination) {
    if (on_real_network(client) || std::ranges::all_of(destination.addresses, &net::Address::is_loopback)) {
        return destination;
    }
    throw Error("this window is only for pictures, and joins no other machine");
}

bool pad_in_menu(const Client& client) {
    return !client.screens.captures_mouse() && client.devices.last_used() == input::Device::pad;
}

}  // namespace

net::JoinOptions join_options(const Settings& settings, const Visit& visit) {
    return {.name = visit.name.empty() ? std::string(settings.name.view()) : visit.name,
            .look = settings.look,
            .password = visit.password,
            .spectate = visit.spectate,
            .ticket = visit.ticket};
}

bool on_real_network(const Client& client) {
    return client.purpose() == Purpose::play;
}

Session::Session(Client& client, const Visit& visit)
    : Session(client, visit.ticket_holder ? *visit.ticket_holder : identity_for(client), std::nullopt,
              visit) {}

Session::Session(Client& client, HostPlan plan, Visit visit)
    : Session(client, identity_for(client), std::move(plan), std::move(visit)) {
    const Invitation invitation = hosting_->invitation();
    log(fmt::format("hosting on UDP port {}, with the invite {}", invitation.port, invitation.code));
}

Session::Session(Client& client, const net::Identity& identity, std::optional<HostPlan> plan, Visit visit)
    : client_(client),
      visit_(std::move(visit)),
      hosting_(plan ? start_hosting(client, identity, std::move(*plan)) : nullptr),
      link_(catalog::games(), identity,
            hosting_ ? hosting_->destination() : within_reach(client, visit_.destination),
            join_options(client.settings, visit_)),
      voice_(client.mixer) {}

void Session::update(float delta_s) {
    link_.update(net::now_s());
    if (hosting_) tend_listing();
    if (link_.self() == nullptr) return;
    visit_.spectate = self().team == net::no_team;
    report_phase();
    read_chat(delta_s);
    for (const net::Member& member : lobby().members) voice_.others().set_muted(member.id, muted(member));
    voice_.update(link_, client_.settings, talking_to(), delta_s);
}

std::optional<net::Ending> Session::ending() const {
    if (const auto failure = hosting_ ? hosting_->failure() : std::nullopt) {
        return net::Ending{net::Reason::host_closed, *failure};
    }
    return link_.ending();
}

std::optional<float> Session::speech_of(const net::Member& member) const {
    if (member.id == self().id && voice_.own().sending()) return voice_.own().level();
    if (voice_.others().speaking(member.id)) return voice_.others().level(member.id);
    return std::nullopt;
}

bool Session::leaving_loses() const {
    if (!lobby().ranked || lobby().phase == net::Phase::results) return false;
    const std::shared_ptr<net::OnlineMatch> match = link_.match();
    return !match || self().team == net::no_team ||
           !match->rules().outcome(match->confirmed()).has_finished(self().team);
}

bool Session::muted(const net::Member& member) const {
    return member.id != self().id && visit_.muted.contains(member.key);
}

void Session::set_muted(const net::Member& member, bool muted) {
    if (muted) {
        visit_.muted.insert(member.key);
        std::erase_if(chat_, [&](const Line& line) { return line.speaker == member.id; });
    } else {
        visit_.muted.erase(member.key);
    }
}

const input::Binding& Session::talk_binding() const {
    return pad_in_menu(client_) ? menu_talk_binding : client_.bound(input::talk_binding);
}

std::optional<net::Audience> Session::talking_to() {
    const ui::Menu* menu = client_.screens.top() ? client_.screens.top()->active_menu() : nullptr;
    const bool typing = menu != nullptr && menu->typing() && !pad_in_menu(client_);
    const input::Devices idle;
    const input::Devices& devices = typing ? idle : client_.devices;
    talk_.update(talk_binding(), devices);
    team_talk_.update(pad_in_menu(client_) ? menu_team_talk_binding : client_.bound(input::team_talk_binding),
                      devices);
    if (team_talk_.held()) return net::Audience::team;
    if (talk_.held()) return net::Audience::all;
    return std::nullopt;
}

void Session::read_chat(float delta_s) {
    for (Line& line : chat_) line.age_s += delta_s;
    for (const net::ChatLine& line : link_.take_chat()) {
        const net::Member* speaker = lobby().find(line.speaker);
        if (speaker != nullptr && muted(*speaker)) continue;
        if (chat_.size() == most_chat_lines) chat_.pop_front();
        chat_.push_back({line});
        ui::play_cue(client_.mixer, ui::Cue::change);
        log(line.speaker == net::no_member ? std::string(line.text.view())
                                           : fmt::format("<{}> {}", line.name.view(), line.text.view()));
    }
}

void Session::report_phase() {
    constexpr std::array<std::string_view, 4> doings{"in the lobby", "loading", "playing", "at the results"};
    const net::Phase phase = lobby().phase;
    if (std::exchange(reported_phase_, phase) == phase) return;
    log(fmt::format("{} on '{}'", doings.at(static_cast<std::size_t>(phase)), lobby().server.view()));
}

void Session::tend_listing() {
    hosting_->update(net::now_s());
    const hub_api::Registration::Status* listing = hosting_->listing();
    if (listing == nullptr || std::exchange(reported_listing_, listing->message) == listing->message) return;
    log(listing->reachable
            ? fmt::format("{} The invite is now {}", listing->message, hosting_->invitation().code)
            : listing->message);
}

void Session::log(std::string_view line) const {
    if (on_real_network(client_)) cli::warn(line);
}

}  // namespace recess::app
