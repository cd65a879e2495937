#pragma once

#include <future>
#include <optional>
#include <string>

#include "net/invite.hpp"

namespace recess::app {

/// Finds where an address or an invite leads, without holding up a frame.
class Lookup {
public:
    explicit Lookup(std::string text);

    /// Gives the answer once, when there is one. Throws an Error that says what is wrong with the text.
    std::optional<net::Destination> take();

private:
    std::future<net::Destination> answer_;
};

}  // namespace recess::app
