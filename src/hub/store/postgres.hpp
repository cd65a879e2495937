#pragma once

#include <map>
#include <memory>
#include <string>

#include "sql/database.hpp"

struct pg_conn;
struct pg_result;

namespace recess::hub {

/// It connects when it is first used, and again after the connection is lost, but never within a transaction.
class Postgres final : public sql::Database {
public:
    explicit Postgres(std::string url);

    void script(const std::string& sql) override;

private:
    using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    std::int64_t execute(std::string_view sql, Arguments arguments, const EachRow& each) override;
    void begin(std::string_view lock) override;
    void roll_back() noexcept override;

    void connect_if_needed();
    const std::string& prepared(std::string_view sql, const std::vector<unsigned>& types);
    Result checked(pg_result* raw) const;

    std::string url_;
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
    /// The server's names for statements, by their text and their arguments' types.
    std::map<std::pair<std::string, std::vector<unsigned>>, std::string> prepared_;
};

/// SQLite's `?` and `?2` as PostgreSQL's `$1` and `$2`.
std::string with_dollars(std::string_view sql);

}  // namespace recess::hub
