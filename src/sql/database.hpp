#pragma once

// As much of SQL as the project needs. Values reach it only as bound parameters, so text stays text.

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/error.hpp"

namespace recess::sql {

/// The database is away or busy, and the same request may succeed later.
class Unavailable : public Error {
public:
    using Error::Error;
};

/// One row of a result, while its callback runs. NULL reads as zero or empty.
class Row {
public:
    virtual std::int64_t wide(int column) const = 0;
    virtual double real(int column) const = 0;
    virtual std::string text(int column) const = 0;
    virtual std::vector<std::uint8_t> bytes(int column) const = 0;
    /// Held within a billion either way, so that sums of two cannot overflow.
    int number(int column) const;

protected:
    ~Row() = default;
};

using Blob = std::span<const std::uint8_t>;
using Argument = std::variant<std::int64_t, double, std::string_view, Blob>;

/// One connection, for one thread at a time. Every function throws an Error that names the database and the
/// cause.
class Database {
public:
    using Arguments = std::initializer_list<Argument>;
    using EachRow = std::function<void(const Row&)>;

    virtual ~Database() = default;

    /// One statement, whose parameters are `?`, or `?1`, `?2` and so on. It is prepared once for each text.
    /// Returns how many rows an INSERT, UPDATE or DELETE changed.
    std::int64_t run(std::string_view sql, Arguments arguments = {}, const EachRow& each = {}) {
        return execute(sql, arguments, each);
    }
    /// The first column of the last row, or 0.
    std::int64_t number(std::string_view sql, Arguments arguments = {});
    /// Any number of statements, with no parameters.
    virtual void script(const std::string& sql) = 0;

    /// All of `work` or none of it.
    void transact(const std::function<void()>& work);
    /// The same, and until it ends nobody else, in any process, begins a transaction under `lock`.
    void transact(std::string_view lock, const std::function<void()>& work);

protected:
    virtual std::int64_t execute(std::string_view sql, Arguments arguments, const EachRow& each) = 0;
    virtual void begin(std::string_view lock) = 0;
    virtual void roll_back() noexcept = 0;

    bool is_transacting() const { return is_transacting_; }

private:
    bool is_transacting_ = false;
};

}  // namespace recess::sql
