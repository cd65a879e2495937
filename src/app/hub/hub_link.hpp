#pragma once

// The game's way to the hub that the player has entered. Until they do, nothing is contacted.

#include <memory>
#include <optional>

#include "app/client/client.hpp"
#include "hub_api/client/courier.hpp"

namespace recess::app {

/// Nothing if the setting is empty or is no address, and always outside of play.
std::optional<hub_api::Url> hub_address(const Client& client);
/// Signs as the player. Null without an address, or if the player's key cannot be read, which they are told.
std::shared_ptr<hub_api::Courier> hub_of(Client& client);

}  // namespace recess::app
