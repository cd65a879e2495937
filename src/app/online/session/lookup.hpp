#pragma once

#include <future>
#include <optional>
#include <string>

#include "hub_api/core/url.hpp"
#include "net/invite.hpp"

namespace recess::app {

/// Finds where an address or an invite leads, without holding up a frame.
class Lookup {
public:
    /// With a hub, `text` may also be the name or the key of a server on its list.
    explicit Lookup(std::string text, std::optional<hub_api::Url> hub = std::nullopt);
    /// Asks the hub how to reach a known server now.
    Lookup(net::Destination known, hub_api::Url hub);

    /// Gives the answer once, when there is one. Throws an Error that says what is wrong with the text.
    std::optional<net::Destination> take();

private:
    std::future<net::Destination> answer_;
};

}  // namespace recess::app
