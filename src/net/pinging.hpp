#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "net/address.hpp"

namespace recess::net {

/// Measures the round trip to hosts or rendezvous, 250 a second, and tries the silent ones once more.
/// It blocks until all have answered or had their chance, or until `carry_on`, which is asked often, says no.
/// Throws an Error if it cannot open a socket.
void ping_each(std::span<const Address> addresses,
               const std::function<void(std::size_t index, double round_trip_s)>& on_answer,
               const std::function<bool()>& carry_on);

}  // namespace recess::net
