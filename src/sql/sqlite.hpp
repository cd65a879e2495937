#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "sql/database.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace recess::sql {

/// The file's content is at fault, as opposed to the disk, a permission or a lock.
class Damaged : public Error {
public:
    using Error::Error;
};

/// Every transaction has the whole file to itself: other writers wait.
class Sqlite final : public Database {
public:
    /// ":memory:" is a database in no file.
    explicit Sqlite(const std::filesystem::path& file);

    void script(const std::string& sql) override;
    /// Reads every page, and throws Damaged at a fault.
    void check();
    /// Replaces `file` with a copy, whole or not at all.
    void copy_to(const std::filesystem::path& file);

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    std::int64_t execute(std::string_view sql, Arguments arguments, const EachRow& each) override;
    void begin(std::string_view lock) override;
    void roll_back() noexcept override;

    Statement take_prepared(std::string_view sql);
    void expect_success(int code) const;

    std::string name_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    /// Those that are not running, so that a row's callback may run any statement.
    std::map<std::string, Statement, std::less<>> prepared_;
};

}  // namespace recess::sql
