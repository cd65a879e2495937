#pragma once

// Statements are written once, in the SQL that SQLite and PostgreSQL share. The types are BIGINT, DOUBLE
// PRECISION, TEXT and BYTEA; flags are 0 and 1, times are milliseconds since 1970, and keys are hexadecimal
// text.

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "sql/database.hpp"

namespace recess::hub {

/// The SQLite file that a Store's `place` means, or nothing for PostgreSQL. Throws an Error for any other
/// URL.
std::optional<std::filesystem::path> database_file(const std::string& place);

/// The hub's database: a connection for each thread that wants one at the time.
class Store {
public:
    using Lease = std::unique_ptr<sql::Database, std::function<void(sql::Database*)>>;

    /// `postgres://…`, a file, or nothing for `hub.sqlite` in the user's data folder.
    explicit Store(const std::string& place);

    Lease lease();
    /// For people. It never holds a password.
    std::string name() const { return is_postgres_ ? "PostgreSQL" : place_; }

private:
    std::unique_ptr<sql::Database> connect() const;

    std::string place_;
    bool is_postgres_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<sql::Database>> idle_;
};

/// Runs those of a part's steps that this database has not had, all or none, one copy of the hub at a time. A
/// step that has been released never changes. In one, `{id}` is the type of a primary key that counts up and
/// never repeats. Throws an Error, and changes nothing, if the database has had more steps than these.
void migrate(sql::Database& db, std::string_view part, std::initializer_list<std::string_view> steps);

}  // namespace recess::hub
