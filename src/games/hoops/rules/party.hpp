#pragma once

#include <string_view>

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Adds the rules of a list such as "wind,cannons" to a setup. `kit` is data/hoops/party.toml: its machines
/// are moved to fit the setup's court, which keeps any kind that it has already. Throws an Error for an
/// unknown rule.
void add_party_rules(Setup& setup, const Court& kit, std::string_view rules);

}  // namespace recess::hoops
