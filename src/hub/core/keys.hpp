#pragma once

// Who is who: the hub's own key, what the operator thinks of others, and what players call themselves.

#include <string_view>

#include "net/identity.hpp"
#include "sql/database.hpp"

namespace recess::hub {

enum class Standing { ordinary, banned, trusted };

std::string_view name_of(Standing standing);

/// Makes `standings (key, standing)`, which has no row for an ordinary key, and `players (key, name)`.
void migrate_keys(sql::Database& db);

/// Every copy on one database has the same.
net::Identity hub_identity(sql::Database& db);

Standing standing_of(sql::Database& db, const net::PublicKey& key);
void set_standing(sql::Database& db, const net::PublicKey& key, Standing standing);

/// Ladders and boards show the latest.
void remember_name(sql::Database& db, const net::PublicKey& key, std::string_view name);

}  // namespace recess::hub
