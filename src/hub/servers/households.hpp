#pragma once

#include <cstddef>
#include <map>

#include "net/address.hpp"

namespace recess::hub {

/// How many of the keys share `address`'s household. They sort next to each other.
template <class Value>
std::size_t housemates_in(const std::map<net::Address, Value>& map, const net::Address& address) {
    const net::Address household = address.household();
    std::size_t count = 0;
    for (auto it = map.lower_bound(household); it != map.end() && it->first.household() == household; ++it)
        ++count;
    return count;
}

}  // namespace recess::hub
