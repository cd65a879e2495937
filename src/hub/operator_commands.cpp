#include "hub/operator_commands.hpp"

#include <filesystem>
#include <vector>

#include "core/text.hpp"
#include "hub/boards/leaderboards.hpp"
#include "hub/core/keys.hpp"

namespace recess::hub {
namespace {

net::PublicKey key_argument(const std::string& text) {
    if (const auto key = net::parse_key(text)) return *key;
    throw Error("'{}' is not a key, which has 64 hexadecimal digits", printable(text));
}

template <Standing standing>
std::string grant(sql::Database& db, const std::string& key) {
    set_standing(db, key_argument(key), standing);
    return fmt::format("{} is {}.\n", key, name_of(standing));
}

template <Standing standing>
std::string revoke(sql::Database& db, const std::string& key) {
    if (standing_of(db, key_argument(key)) != standing) throw Error("{} is not {}", key, name_of(standing));
    set_standing(db, key_argument(key), Standing::ordinary);
    return fmt::format("{} is not {} any more.\n", key, name_of(standing));
}

std::string list_keys(sql::Database& db, const std::string& /*argument*/) {
    std::string lines;
    db.run(
        "SELECT s.key, s.standing, p.name FROM standings s LEFT JOIN players p ON p.key = s.key "
        "ORDER BY 2, 1",
        {}, [&](const sql::Row& row) {
            lines += fmt::format("{}  {:7}  {}\n", row.text(0), row.text(1), row.text(2));
        });
    return lines.empty() ? "No key is banned or trusted.\n" : lines;
}

/// A ladder shows names, and a ban takes a key.
std::string find_players(sql::Database& db, const std::string& name) {
    std::string lines;
    db.run(
        "SELECT key, name FROM players WHERE REPLACE(LOWER(name), LOWER(?), '') <> LOWER(name) ORDER BY 2, 1",
        {name},
        [&](const sql::Row& row) { lines += fmt::format("{}  {}\n", row.text(0), printable(row.text(1))); });
    if (lines.empty()) throw Error("no player's name has '{}' in it", printable(name));
    return lines;
}

}  // namespace

std::span<const OperatorCommand> operator_commands() {
    static const std::vector<OperatorCommand> all{
        {"ban", "KEY", "Refuse a player's or a server's key", grant<Standing::banned>},
        {"unban", "KEY", "Lift a ban", revoke<Standing::banned>},
        {"trust", "KEY", "Let a server host and report ranked matches", grant<Standing::trusted>},
        {"distrust", "KEY", "Take that back", revoke<Standing::trusted>},
        {"keys", "", "List the keys that are banned or trusted", list_keys},
        {"find", "NAME", "List the keys of the players who have this in their names", find_players},
        {"remove-entry", "ID", "Take an entry off its leaderboard", remove_entry_command},
    };
    return all;
}

std::string run_operator_command(const OperatorCommand& command, const std::string& database,
                                 const std::string& argument) {
    // A ban that went into a new database would look done, and do nothing.
    if (const auto file = database_file(database); file && !std::filesystem::exists(*file)) {
        throw Error(
            "there is no hub's database at {}; start the hub first, or give the --db that it runs with",
            file->string());
    }
    Store store(database);
    const Store::Lease db = store.lease();
    migrate_keys(*db);
    return command.run(*db, argument);
}

}  // namespace recess::hub
