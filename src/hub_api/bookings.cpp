#include "hub_api/bookings.hpp"

#include <algorithm>

#include "catalog/catalog.hpp"

namespace recess::hub_api {
namespace {

/// A number, or words such as "wind,moving-hoop". No hub may make a server read its files.
bool is_plain_value(std::string_view value) {
    return value.find_first_not_of("0123456789.") == value.npos ||
           value.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-,") == value.npos;
}

}  // namespace

net::Fixture Booking::fixture() const {
    net::Fixture made{&catalog::game(game), {.seed = seed, .skills = {bots}, .online = true}};
    const std::span<const OptionInfo> known = made.rules->info().options;
    for (const std::string& option : options) {
        const std::size_t equals = option.find('=');
        const std::string name = option.substr(0, equals);
        if (equals == option.npos || std::ranges::count(known, name, &OptionInfo::name) == 0)
            throw Error("'{}' is not NAME=VALUE for an option of {}", option, game);
        const std::string value = option.substr(equals + 1);
        if (!is_plain_value(value))
            throw Error("'{}' may name a file, which a server would not have", option);
        made.options.named[name] = value;
    }
    return made;
}

}  // namespace recess::hub_api
