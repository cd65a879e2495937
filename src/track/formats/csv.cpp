#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "track/formats/readers.hpp"
#include "track/formats/sheet.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

bool has_no_digit(const std::string& cell) {
    return cell.find_first_of("0123456789") == std::string::npos;
}

/// A comment, or what a spreadsheet's owner put under the table.
bool is_remark(const Row& row) {
    constexpr std::array<std::string_view, 9> summaries{"total", "totals", "grandtotal", "sum",   "average",
                                                        "mean",  "min",    "max",        "median"};
    const auto first = std::ranges::find_if_not(row, &std::string::empty);
    if (first == row.end() || first->starts_with("# ") || (row.size() == 1 && first->starts_with('#')))
        return true;
    return has_no_digit(*first) && std::ranges::count(summaries, plain_name(*first)) > 0;
}

template <class Take>
void for_each_table_row(std::string_view text, char separator, Take take) {
    for_each_row(text, separator, [&](const Row& row, int line) {
        if (separator != ' ') return take(row, line);
        Row words = row;
        std::erase(words, "");
        return take(words, line);
    });
}

class TableReader {
public:
    explicit TableReader(char separator) : separator_(separator) {}

    std::optional<Log> read(std::string_view text) && {
        for_each_table_row(text, separator_, [&](const Row& row, int line) { return take(row, line); });
        if (!sheet_) return std::nullopt;
        sheet_->flush(log_);
        if (!sheet_->columns().are_sure() && log_.points() == 0) return std::nullopt;
        if (separator_ == ',' && log_.fixes.valid.empty() && widest_ > header_size_) {
            log_.warnings.emplace_back(
                "its rows have more cells than its header, so if its numbers have decimal commas, save it "
                "with "
                "semicolons between them");
        }
        return std::move(log_);
    }

private:
    /// A header may come at any time: after a title, or again where two files were joined.
    bool take(const Row& row, int line) {
        constexpr int most_title_lines = 200;
        if (sheet_ && line > last_line_ + 1) look_for_hidden_rows(row, line);
        last_line_ = line;
        if (!sheet_ || !sheet_->columns().has_numbers(row)) {
            if (take_header(row)) return true;
            if (!sheet_) return line < most_title_lines;
            const bool is_units_or_rule = rows_ == 0 && std::ranges::all_of(row, has_no_digit);
            if (is_units_or_rule) return true;
        }
        if (is_remark(row)) return true;
        ++rows_;
        widest_ = std::max(widest_, row.size());
        sheet_->add(row, line, log_);
        return true;
    }

    /// A note may run over several lines, but those would not each hold a row's worth of separators.
    void look_for_hidden_rows(const Row& row, int line) {
        for (const std::string& cell : row) {
            const auto lines = static_cast<std::size_t>(std::ranges::count(cell, '\n'));
            const auto separators = static_cast<std::size_t>(std::ranges::count(cell, separator_));
            if (lines == 0 || separators + 1 < header_size_ || 2 * separators < lines ||
                !log_.warnings.empty())
                continue;
            log_.warnings.push_back(fmt::format(
                "a stray quotation mark hides the rows from line {} to line {}", last_line_ + 1, line));
        }
    }

    bool take_header(const Row& row) {
        const auto is_number = [](const std::string& cell) {
            return !has_no_digit(cell) && parse_number(cell);
        };
        if (std::ranges::any_of(row, is_number)) return false;
        std::optional<Sheet> found = Sheet::under(row);
        if (!found) return false;
        if (sheet_) {
            // A note in a row may well say "GPS" or "point".
            if (sheet_->columns().are_sure() && !found->columns().are_sure()) return false;
            sheet_->flush(log_);
        }
        if (log_.points() == 0) log_.fixes = {};  // What came before was a title.
        sheet_ = std::move(found);
        header_size_ = row.size();
        rows_ = 0;
        return true;
    }

    char separator_;
    std::optional<Sheet> sheet_;
    Log log_{.format = "CSV"};
    std::size_t header_size_ = 0;
    std::size_t widest_ = 0;
    std::size_t rows_ = 0;
    int last_line_ = 0;
};

/// The first rows, if they are a table of numbers from the very first.
std::vector<Row> bare_rows(std::string_view head, char separator) {
    const auto is_number = [](const std::string& cell) { return !std::isnan(number_in(cell)); };
    constexpr std::size_t enough_to_guess = 200;
    std::vector<Row> rows;
    for_each_table_row(head, separator, [&](const Row& row, int /*line*/) {
        if (is_remark(row)) return true;
        if (rows.empty() && std::ranges::count_if(row, is_number) < 2) return false;
        rows.push_back(row);
        return rows.size() < enough_to_guess;
    });
    return rows;
}

std::optional<Log> read_without_header(std::string_view text) {
    bool is_table = false;
    // Commas come after semicolons, between which they are decimal marks.
    for (const char separator : {';', '\t', '|', ',', ' '}) {
        const std::vector<Row> rows = bare_rows(text.substr(0, head_bytes), separator);
        is_table |= rows.size() >= 2;
        Log log{.format = "CSV"};
        std::optional<Sheet> sheet = Sheet::under(guess_header(rows, log).value_or(Row{}));
        if (!sheet) continue;
        for_each_table_row(text, separator, [&](const Row& row, int line) {
            if (!is_remark(row)) sheet->add(row, line, log);
            return true;
        });
        sheet->flush(log);
        return log;
    }
    if (!is_table) return std::nullopt;
    throw Error(
        "is a table with no header, and none of its columns move like a walk's degrees. Add a header "
        "row that names latitude and longitude, or x and y for metres");
}

}  // namespace

std::optional<Log> read_csv(std::string_view text) {
    // The separator is the one that makes most sense of the file's head.
    std::optional<char> best;
    std::size_t most = 0;
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (separator == ' ' && best) break;
        const std::optional<Log> trial = TableReader(separator).read(text.substr(0, head_bytes));
        if (!trial) continue;
        const std::size_t found = trial->points() + trial->light.size() + trial->proximity.size();
        // Any sentence about latitude and longitude is a header that is parted by spaces.
        if (found > most || (!best && separator != ' ')) best = separator;
        most = std::max(most, found);
    }
    if (!best) return read_without_header(text);
    return TableReader(*best).read(text);
}

}  // namespace recess::track
