#include "hub/store/postgres.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <cstring>

namespace recess::hub {
namespace {

class PostgresRow final : public sql::Row {
public:
    PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

    std::int64_t wide(int column) const override {
        return *cell(column) == 't' ? 1 : std::strtoll(cell(column), nullptr, 10);
    }
    double real(int column) const override {
        double number = 0;
        std::from_chars(cell(column), cell(column) + std::strlen(cell(column)), number);
        return number;
    }
    std::string text(int column) const override { return cell(column); }
    std::vector<std::uint8_t> bytes(int column) const override {
        std::size_t size = 0;
        const std::unique_ptr<unsigned char, void (*)(void*)> plain(
            PQunescapeBytea(reinterpret_cast<const unsigned char*>(cell(column)), &size), PQfreemem);
        return {plain.get(), plain.get() + size};
    }

private:
    const char* cell(int column) const { return PQgetvalue(result_, row_, column); }

    const PGresult* result_;
    int row_;
};

/// Arguments as libpq takes them: numbers as text, and the rest as they are.
class Parameters {
public:
    std::vector<Oid> types;
    std::vector<const char*> values;
    std::vector<int> sizes;
    std::vector<int> are_binary;

    explicit Parameters(sql::Database::Arguments arguments) {
        digits_.reserve(arguments.size());
        for (const sql::Argument& argument : arguments)
            std::visit([this](auto value) { add(value); }, argument);
    }

private:
    static constexpr Oid bytea = 17, int8 = 20, text = 25, float8 = 701;

    void add(std::int64_t number) { add(int8, digits_.emplace_back(fmt::to_string(number)), false); }
    void add(double number) { add(float8, digits_.emplace_back(fmt::to_string(number)), false); }
    void add(std::string_view letters) { add(text, letters, true); }
    void add(sql::Blob blob) { add(bytea, {reinterpret_cast<const char*>(blob.data()), blob.size()}, true); }
    void add(Oid type, std::string_view value, bool is_binary) {
        types.push_back(type);
        values.push_back(value.empty() ? "" : value.data());
        sizes.push_back(static_cast<int>(value.size()));
        are_binary.push_back(is_binary ? 1 : 0);
    }

    std::vector<std::string> digits_;
};

std::string_view first_line(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

/// By SQLSTATE: the connection, a deadlock, resources, a shutdown, a lock's timeout, a standby.
bool is_passing(std::string_view state) {
    constexpr std::array<std::string_view, 6> passing{"08", "40", "53", "57", "55P03", "25006"};
    return std::ranges::any_of(passing, [&](std::string_view start) { return state.starts_with(start); });
}

}  // namespace

std::string with_dollars(std::string_view sql) {
    std::string converted;
    int count = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < sql.size(); ++at) {
        is_quoted ^= sql[at] == '\'';
        const bool is_numbered =
            at + 1 < sql.size() && std::isdigit(static_cast<unsigned char>(sql[at + 1])) != 0;
        if (sql[at] != '?' || is_quoted)
            converted += sql[at];
        else
            converted += is_numbered ? "$" : fmt::format("${}", ++count);
    }
    return converted;
}

Postgres::Postgres(std::string url) : url_(std::move(url)), connection_(nullptr, PQfinish) {}

void Postgres::connect_if_needed() {
    if (connection_) {
        // A lost connection stays lost until `roll_back`, or the rest of a transaction would run without it.
        if (is_transacting()) return;
        // An idle server speaks only to say goodbye.
        pollfd socket{PQsocket(connection_.get()), POLLIN, 0};
        if (PQstatus(connection_.get()) == CONNECTION_OK && poll(&socket, 1, 0) == 0) return;
    }
    // The URL comes last, so that it may override the others.
    const std::array keys{"connect_timeout",  "tcp_user_timeout", "client_encoding",
                          "application_name", "dbname",           static_cast<const char*>(nullptr)};
    const std::array values{"3",          "5000",       "UTF8",
                            "recess-hub", url_.c_str(), static_cast<const char*>(nullptr)};
    prepared_.clear();
    connection_.reset(PQconnectdbParams(keys.data(), values.data(), /*expand_dbname=*/1));
    if (PQstatus(connection_.get()) != CONNECTION_OK)
        throw sql::Unavailable("PostgreSQL: {}", first_line(PQerrorMessage(connection_.get())));
    PQsetNoticeProcessor(
        connection_.get(), [](void*, const char*) {}, nullptr);
    // A copy of the hub that freezes while it holds a lock must not stop the others for long.
    checked(PQexec(connection_.get(),
                   "SET lock_timeout = '20s'; SET idle_in_transaction_session_timeout = '15s'"));
}

Postgres::Result Postgres::checked(pg_result* raw) const {
    Result result(raw, PQclear);
    const ExecStatusType status = PQresultStatus(raw);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK || status == PGRES_EMPTY_QUERY) return result;
    const std::string_view cause = first_line(PQerrorMessage(connection_.get()));
    const char* state = PQresultErrorField(raw, PG_DIAG_SQLSTATE);
    if (state == nullptr || is_passing(state) || PQstatus(connection_.get()) != CONNECTION_OK)
        throw sql::Unavailable("PostgreSQL: {}", cause);
    throw Error("PostgreSQL: {}", cause);
}

const std::string& Postgres::prepared(std::string_view sql, const std::vector<unsigned>& types) {
    std::pair key(std::string(sql), types);
    if (const auto found = prepared_.find(key); found != prepared_.end()) return found->second;
    const std::string name = fmt::format("s{}", prepared_.size());
    checked(PQprepare(connection_.get(), name.c_str(), with_dollars(sql).c_str(),
                      static_cast<int>(types.size()), types.data()));
    return prepared_[std::move(key)] = name;
}

std::int64_t Postgres::execute(std::string_view sql, Arguments arguments, const EachRow& each) {
    connect_if_needed();
    const Parameters parameters(arguments);
    const Result result = checked(PQexecPrepared(
        connection_.get(), prepared(sql, parameters.types).c_str(), static_cast<int>(arguments.size()),
        parameters.values.data(), parameters.sizes.data(), parameters.are_binary.data(), /*resultFormat=*/0));
    for (int row = 0; each && row < PQntuples(result.get()); ++row) each(PostgresRow(result.get(), row));
    return std::strtoll(PQcmdTuples(result.get()), nullptr, 10);
}

void Postgres::script(const std::string& sql) {
    connect_if_needed();
    checked(PQexec(connection_.get(), sql.c_str()));
}

void Postgres::begin(std::string_view lock) {
    script("BEGIN");
    if (lock.empty()) return;
    const std::string name(lock);
    const char* value = name.c_str();
    checked(PQexecParams(connection_.get(), "SELECT pg_advisory_xact_lock(hashtext(current_schema() || $1))",
                         1, nullptr, &value, nullptr, nullptr, 0));
}

void Postgres::roll_back() noexcept {
    PQclear(PQexec(connection_.get(), "ROLLBACK"));
}

}  // namespace recess::hub
