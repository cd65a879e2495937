#pragma once

// A profile's franchise in the vault. Each change is one transaction, and throws an Error if it cannot be
// made.

#include <optional>

#include "games/hoops/league/franchise.hpp"
#include "profile/vault.hpp"

namespace recess::league {

/// Throws an Error if what is stored could not have been played.
std::optional<Franchise> load(profile::Vault& vault, int profile_id);

/// Replaces any that the profile has. It stores no results.
void found(profile::Vault& vault, int profile_id, const Franchise& franchise);
void disband(profile::Vault& vault, int profile_id);

// These refuse if another copy of the game has replaced the franchise, or stored that round first.

/// Its club, its bots' skill, the length of its matches and how many seasons it has begun.
void amend(profile::Vault& vault, int profile_id, const Franchise& franchise);
/// Adds the last round that was played.
void save_round(profile::Vault& vault, int profile_id, const Franchise& franchise);

}  // namespace recess::league
