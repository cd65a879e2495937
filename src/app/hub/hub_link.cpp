#include "app/hub/hub_link.hpp"

#include "app/hub/parting.hpp"

namespace recess::app {
namespace {

struct HubLink {
    std::string address;
    std::shared_ptr<hub_api::Courier> courier;
};

}  // namespace

std::optional<hub_api::Url> hub_address(const Client& client) {
    if (client.purpose() != Purpose::play || client.settings.hub.view().empty()) return std::nullopt;
    try {
        return hub_api::Url::parse(client.settings.hub.view());
    } catch (const Error&) {
        return std::nullopt;  // The hub's panel says what is wrong with it.
    }
}

std::shared_ptr<hub_api::Courier> hub_of(Client& client) {
    HubLink& link = client.kept<HubLink>();
    if (link.address == client.settings.hub.view()) return link.courier;
    link = {std::string(client.settings.hub.view()), nullptr};
    try {
        if (const auto url = hub_address(client))
            link.courier.reset(new hub_api::Courier(*url, net::Identity::of_player()), DeleteAside{});
    } catch (const Error& error) {
        client.notify(error.what());
    }
    return link.courier;
}

}  // namespace recess::app
