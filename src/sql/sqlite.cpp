#include "sql/sqlite.hpp"

#include <sqlite3.h>

#include "core/files.hpp"

namespace recess::sql {
namespace {

class SqliteRow final : public Row {
public:
    explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t wide(int column) const override { return sqlite3_column_int64(statement_, column); }
    double real(int column) const override { return sqlite3_column_double(statement_, column); }
    std::string text(int column) const override {
        const unsigned char* letters = sqlite3_column_text(statement_, column);
        return letters == nullptr ? "" : reinterpret_cast<const char*>(letters);
    }
    std::vector<std::uint8_t> bytes(int column) const override {
        const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
        return {first, first + sqlite3_column_bytes(statement_, column)};
    }

private:
    sqlite3_stmt* statement_;
};

/// SQLite takes a null pointer for NULL, so what is empty needs care.
struct Binder {
    sqlite3_stmt* statement;
    int place;

    int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, place, number); }
    int operator()(double number) const { return sqlite3_bind_double(statement, place, number); }
    int operator()(std::string_view text) const {
        return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(),
                                   SQLITE_STATIC, SQLITE_UTF8);
    }
    int operator()(Blob blob) const {
        if (blob.empty()) return sqlite3_bind_zeroblob(statement, place, 0);
        return sqlite3_bind_blob64(statement, place, blob.data(), blob.size(), SQLITE_STATIC);
    }
};

}  // namespace

Sqlite::Sqlite(const std::filesystem::path& file) : name_(file.string()), handle_(nullptr, sqlite3_close_v2) {
    constexpr int longest_wait_ms = 20'000;
    sqlite3* handle = nullptr;
    const int code = sqlite3_open(name_.c_str(), &handle);
    handle_.reset(handle);
    expect_success(code);
    sqlite3_busy_timeout(handle, longest_wait_ms);
    script("PRAGMA foreign_keys = ON");
}

Sqlite::Statement Sqlite::take_prepared(std::string_view sql) {
    if (const auto kept = prepared_.find(sql); kept != prepared_.end())
        return std::move(prepared_.extract(kept).mapped());
    sqlite3_stmt* statement = nullptr;
    expect_success(
        sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    return {statement, sqlite3_finalize};
}

std::int64_t Sqlite::execute(std::string_view sql, Arguments arguments, const EachRow& each) {
    Statement statement = take_prepared(sql);
    int place = 0;
    for (const Argument& argument : arguments)
        expect_success(std::visit(Binder{statement.get(), ++place}, argument));
    int code = sqlite3_step(statement.get());
    for (; code == SQLITE_ROW; code = sqlite3_step(statement.get())) {
        if (each) each(SqliteRow(statement.get()));
    }
    expect_success(code);
    sqlite3_reset(statement.get());
    sqlite3_clear_bindings(statement.get());
    prepared_.try_emplace(std::string(sql), std::move(statement));
    return sqlite3_changes64(handle_.get());
}

void Sqlite::script(const std::string& sql) {
    expect_success(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Sqlite::begin(std::string_view /*lock*/) {
    script("BEGIN IMMEDIATE");
}

void Sqlite::roll_back() noexcept {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Sqlite::check() {
    run("PRAGMA integrity_check(1)", {}, [&](const Row& row) {
        if (row.text(0) != "ok") throw Damaged("{} is damaged", name_);
    });
}

void Sqlite::copy_to(const std::filesystem::path& file) {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
    if (!bytes) throw Error("{} cannot be copied", name_);
    write_file(file, {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)});
}

void Sqlite::expect_success(int code) const {
    if (code == SQLITE_OK || code == SQLITE_DONE) return;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) throw Damaged("{} is damaged", name_);
    if (code == SQLITE_BUSY) throw Unavailable("{}: {}", name_, sqlite3_errmsg(handle_.get()));
    throw Error("{}: {}", name_, sqlite3_errmsg(handle_.get()));
}

}  // namespace recess::sql
