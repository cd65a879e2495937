#include "app/online/session/hosting.hpp"

#include <utility>

namespace recess::app {

Hosting::Hosting(const net::Identity& identity, HostPlan plan)
    : plan_(std::move(plan)), key_(identity.key()), host_(identity, plan_.options) {
    if (plan_.open_router_port) router_.emplace(invitation().port);
}

Invitation Hosting::invitation() {
    Invitation invitation = host_.with([](net::Host& host) {
        return Invitation{.port = host.address().port, .addresses = host.addresses()};
    });
    invitation.lan_only = plan_.options.lan_only;
    invitation.password = !plan_.options.password.empty();
    if (router_) invitation.router = router_->status();
    if (invitation.router && invitation.router->outside) {
        invitation.addresses.insert(invitation.addresses.begin(), *invitation.router->outside);
    }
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
