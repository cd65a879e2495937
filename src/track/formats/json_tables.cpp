// JSON that holds a table: as a list of records, as a list for each column, or as a list of lists.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "track/formats/json.hpp"
#include "track/formats/sheet.hpp"

namespace recess::track {
namespace {

using Items = std::vector<const Json*>;

Items items_of(const Json& value) {
    Items items;
    value.for_each([&](const Json& item) { items.push_back(&item); });
    return items;
}

/// A short list may be a position, and is written as one.
std::string cell_of(const Json& value) {
    if (!value.is_list()) return std::string(value.text());
    const Items parts = items_of(value);
    if (parts.size() < 2 || parts.size() > 3) return "";
    return fmt::format("[{};{};{}]", parts[0]->text(), parts[1]->text(),
                       parts.size() > 2 ? parts[2]->text() : "");
}

Row cells_of(const Json& value) {
    Row cells;
    value.for_each([&](const Json& item) { cells.push_back(cell_of(item)); });
    return cells;
}

bool is_walk(const Log& log) {
    return log.points() >= 2;
}

/// Objects in lists are rows of a table whose header is their keys. Sensor Logger's JSON export is one such.
class RecordReader {
public:
    /// Outside any list, a position is a map's centre or the like.
    void read(const Json& value, bool in_list) {
        if (value.is_object() && in_list && read_record(value)) return;
        value.for_each([&](const Json& item) { read(item, in_list || value.is_list()); });
    }

    Log finish() && {
        Log log = std::move(records_).finish();
        Log others = std::move(other_providers_).finish();
        if (log.fixes.valid.empty() && !others.fixes.valid.empty()) log.fixes = std::move(others.fixes);
        return log;
    }

private:
    bool read_record(const Json& record) {
        Row keys;
        bool holds_list = false;
        record.for_each([&](const Json& member) {
            keys.emplace_back(member.key());
            member.for_each([&](const Json& item) { holds_list |= member.is_list() && item.is_object(); });
        });
        if (holds_list) return false;
        const std::string_view sensor = record["sensor"].text();
        const bool is_other = sensor.starts_with("Location") && sensor != "Location";
        return (is_other ? other_providers_ : records_).add(keys, cells_of(record));
    }

    Records records_{"JSON"};
    Records other_providers_{"JSON"};
};

/// Strava keeps each column's values under "data", and pandas under their row numbers.
Log read_columns(const Json& table) {
    Row header;
    std::vector<Items> columns;
    std::size_t longest = 0;
    table.for_each([&](const Json& member) {
        const Json& values = member["data"].is_list() ? member["data"] : member;
        const std::string_view name = table.is_list() ? member["type"].text() : member.key();
        if (name.empty() || !(values.is_list() || values.is_object())) return;
        header.emplace_back(name);
        longest = std::max(longest, columns.emplace_back(items_of(values)).size());
    });
    Log log{.format = "JSON"};
    std::optional<Sheet> sheet = Sheet::under(header);
    if (!sheet) return log;
    for (std::size_t i = 0; i < longest; ++i) {
        Row row;
        for (const Items& column : columns) row.push_back(i < column.size() ? cell_of(*column[i]) : "");
        sheet->add(row, 0, log);
    }
    sheet->flush(log);
    return log;
}

/// Their header is `names`, or else the first of them, or else a guess.
Log read_rows(const Json& list, const Json& names) {
    Log log{.format = "JSON"};
    Items rows = items_of(list);
    if (rows.size() < 2 || !list.is_list() || !rows.front()->is_list()) return log;
    std::optional<Sheet> sheet = Sheet::under(cells_of(names));
    if (!sheet) {
        sheet = Sheet::under(cells_of(*rows.front()));
        if (sheet) rows.erase(rows.begin());
    }
    if (!sheet) {
        constexpr std::size_t enough_to_guess = 200;
        std::vector<Row> head;
        for (std::size_t i = 0; i < std::min(rows.size(), enough_to_guess); ++i)
            head.push_back(cells_of(*rows[i]));
        sheet = Sheet::under(guess_header(head, log).value_or(Row{}));
    }
    if (!sheet) return log;
    for (const Json* row : rows) sheet->add(cells_of(*row), 0, log);
    sheet->flush(log);
    return log;
}

/// The longest walk at any depth. Of two as long, the outer, which has names for its numbers.
Log longest_in(const Json& value, const Json& names) {
    Log best = read_columns(value);
    const auto offer = [&](Log log) {
        if (log.points() > best.points()) best = std::move(log);
    };
    Log rows = read_rows(value, names);
    if (is_walk(rows)) return rows;
    const Json& header = value["columns"];
    value.for_each([&](const Json& item) {
        if (item.is_list() || item.is_object()) offer(longest_in(item, header));
    });
    return best;
}

}  // namespace

Log read_json_table(const Json& documents) {
    RecordReader records;
    const bool one_a_line = items_of(documents).size() > 1;
    documents.for_each([&](const Json& document) { records.read(document, one_a_line); });
    Log log = std::move(records).finish();
    if (is_walk(log)) return log;
    Log other = longest_in(documents, Json());
    return other.points() > log.points() ? std::move(other) : std::move(log);
}

}  // namespace recess::track
