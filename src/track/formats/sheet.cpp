#include "track/formats/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace recess::track {
namespace {

/// R starts each row with its name, and gives that no heading.
bool has_row_names(const Row& header, Rows rows) {
    const auto is_named = [&](const Row& row) {
        return row.size() == header.size() + 1 && !row.back().empty() &&
               row.front().find_first_of(".,") == std::string::npos;
    };
    // The whole degrees of a row that was split at a decimal comma would repeat.
    if (rows.size() < 2 || rows[0].empty() || rows[1].empty() || rows[0][0] == rows[1][0]) return false;
    return 10 * std::ranges::count_if(rows, is_named) >= 9 * std::ssize(rows);
}

}  // namespace

std::optional<Sheet> Sheet::under(const Row& header) {
    Columns columns(header, {});
    if (!columns.are_of_use()) return std::nullopt;
    return Sheet(header, std::move(columns));
}

void Sheet::add(const Row& row, int line, Log& log) {
    if (settled_) return columns_.read(row, line, log);
    held_.push_back(row);
    held_lines_.push_back(line);
    constexpr std::size_t enough_to_judge = 1000;
    if (held_.size() == enough_to_judge) flush(log);
}

void Sheet::flush(Log& log) {
    if (held_.empty()) return;
    settled_ = true;
    columns_ = Columns(header_, held_);
    if (has_row_names(header_, held_)) {
        header_.insert(header_.begin(), "");
        Columns shifted(header_, held_);
        const Locator& unshifted = columns_.locator();
        const bool took_the_names = unshifted.north.index == 0U || unshifted.east.index == 0U;
        if (took_the_names || shifted.likeness(held_) > columns_.likeness(held_))
            columns_ = std::move(shifted);
    }
    for (const std::string& guess : columns_.locator().guesses) log.warn_once(guess);
    log.from_table = true;
    for (std::size_t i = 0; i < held_.size(); ++i) columns_.read(held_[i], held_lines_[i], log);
    held_.clear();
}

bool Records::add(const Row& keys, const Row& cells) {
    if (keys != keys_) {
        std::optional<Sheet> next = Sheet::under(keys);
        if (!next) return false;
        if (!next->columns().are_sure() && !next->columns().has_numbers(cells)) return false;
        if (sheet_) sheet_->flush(log_);
        sheet_ = std::move(next);
        keys_ = keys;
    }
    if (sheet_) sheet_->add(cells, 0, log_);
    return sheet_.has_value();
}

Log Records::finish() && {
    if (sheet_) sheet_->flush(log_);
    if (!log_.fixes.valid.empty()) log_.local.reset();
    return std::move(log_);
}

std::optional<Row> guess_header(Rows rows, Log& log) {
    if (rows.empty()) return std::nullopt;
    const Row& first = rows.front();
    const auto has_decimals = [&](std::size_t i) {
        return std::ranges::any_of(rows, [&](const Row& row) {
            return Column{i}.of(row).find_first_of(".,") != std::string_view::npos;
        });
    };
    constexpr std::size_t most_columns = 30;
    for (std::size_t i = 0; i + 1 < std::min(first.size(), most_columns); ++i) {
        const auto [less, more] = std::minmax({motion_of({i}, rows), motion_of({i + 1}, rows)});
        if (less < Motion::still || more != Motion::walks || !has_decimals(i) || !has_decimals(i + 1))
            continue;
        const bool longitude_first = passes_the_poles({i}, rows);
        Row header(first.size());
        const auto clock = std::ranges::find_if(
            first, [](const std::string& cell) { return cell.find(':') != std::string::npos; });
        if (clock != first.end()) header[clock - first.begin()] = "time";
        if (first.size() == 3 && header[2].empty()) header[2] = "altitude";
        header[i] = longitude_first ? "lon" : "lat";
        header[i + 1] = longitude_first ? "lat" : "lon";
        log.warn_once(
            fmt::format("has no header, so columns {} and {} were taken as the position", i + 1, i + 2));
        if (!longitude_first && !passes_the_poles({i + 1}, rows)) log.warn_once(guessed_order(false));
        return header;
    }
    return std::nullopt;
}

}  // namespace recess::track
