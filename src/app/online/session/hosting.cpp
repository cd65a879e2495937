#include "app/online/session/hosting.hpp"

#include <algorithm>
#include <utility>

namespace recess::app {

Hosting::Hosting(const net::Identity& identity, HostPlan plan)
    : plan_(std::move(plan)), key_(identity.key()), host_(identity, plan_.options) {
    if (plan_.open_router_port) router_.emplace(invitation().port);
    if (plan_.hub) hub_.reset(new hub_api::Registration(*plan_.hub, identity));
}

void Hosting::update(double now_s) {
    if (hub_) host_.with([&](net::Host& host) { hub_->update(host, now_s); });
}

Invitation Hosting::invitation() {
    Invitation invitation = host_.with([](net::Host& host) {
        return Invitation{.port = host.address().port, .addresses = host.addresses()};
    });
    invitation.lan_only = plan_.options.lan_only;
    invitation.password = !plan_.options.password.empty();
    if (router_) invitation.router = router_->status();
    if (hub_) invitation.hub = hub_->status();
    const auto put_first = [&addresses = invitation.addresses](const std::optional<net::Address>& outside) {
        if (outside && !outside->is_loopback() && std::ranges::count(addresses, *outside) == 0)
            addresses.insert(addresses.begin(), *outside);
    };
    if (invitation.hub) put_first(invitation.hub->outside);
    if (invitation.router) put_first(invitation.router->outside);
    invitation.code = net::invite_code(invitation.addresses, key_);
    return invitation;
}

void Hosting::set_fixture(const net::Fixture& fixture) {
    host_.with([&](net::Host& host) { host.set_rotation({fixture}); });
    plan_.options.rotation = {fixture};
}

void Hosting::set_balanced(bool balanced) {
    host_.with([&](net::Host& host) { host.set_balanced(balanced); });
}

void Hosting::start() {
    host_.with([](net::Host& host) { host.start(); });
}

void Hosting::stop() {
    host_.with([](net::Host& host) { host.stop(); });
}

void Hosting::kick(int member) {
    host_.with([&](net::Host& host) { host.kick(member); });
}

void Hosting::ban(int member) {
    host_.with([&](net::Host& host) { host.ban(member); });
}

std::vector<net::Ban> Hosting::bans() {
    return host_.with([](net::Host& host) { return host.bans().all(); });
}

void Hosting::lift_ban(std::size_t index) {
    host_.with([&](net::Host& host) { host.bans().remove(index); });
}

}  // namespace recess::app
