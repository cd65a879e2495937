#pragma once

// Rows under a header, from a file of any kind. The first are held back, so that their values can help to
// tell what the columns are.

#include <optional>
#include <vector>

#include "track/formats/columns.hpp"

namespace recess::track {

class Sheet {
public:
    /// Nothing unless `header` may name a position, or names a time and a sensor.
    static std::optional<Sheet> under(const Row& header);

    /// As far as they are known yet.
    const Columns& columns() const { return columns_; }

    void add(const Row& row, int line, Log& log);
    /// Reads the rows that were held back. It must follow the last `add`.
    void flush(Log& log);

private:
    Sheet(Row header, Columns columns) : header_(std::move(header)), columns_(std::move(columns)) {}

    Row header_;
    Columns columns_;
    std::vector<Row> held_;
    std::vector<int> held_lines_;
    bool settled_ = false;
};

/// Rows that each bring their own header, as JSON's objects and XML's elements do.
class Records {
public:
    explicit Records(std::string format) : log_{.format = std::move(format)} {}

    /// False if it is neither a position nor a reading.
    bool add(const Row& keys, const Row& cells);
    Log finish() &&;

private:
    Row keys_;
    std::optional<Sheet> sheet_;
    Log log_;
};

/// For rows that have no header: one that names the first two neighbouring columns that move like a walk,
/// with a warning in `log`.
std::optional<Row> guess_header(Rows rows, Log& log);

}  // namespace recess::track
