#include "core/table.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <memory>
#include "core/text.hpp"

namespace recess {
namespace {

std::optional<double> plain_number(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace

void for_each_row(std::string_view text, char separator, const std::function<bool(const Row&, int)>& visit) {
    struct Progress {
        Row row;
        bool whole = false;
    } progress;
    const auto on_cell = [](void* cell, std::size_t size, void* to) {
        constexpr std::size_t most_cells =
            16'384;  // A spreadsheet's width. A line of commas must not fill memory.
        Row& row = static_cast<Progress*>(to)->row;
        if (row.size() < most_cells) row.emplace_back(static_cast<const char*>(cell), size);
    };
    const auto on_row = [](int /*ending*/, void* to) { static_cast<Progress*>(to)->whole = true; };

    csv_parser parser{};
    csv_init(&parser, CSV_APPEND_NULL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    const char line_end = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    for (int line = 1; !text.empty(); ++line) {
        const std::size_t size = std::min(text.find(line_end), text.size() - 1) + 1;
        csv_parse(&parser, text.data(), size, on_cell, on_row, &progress);
        text.remove_prefix(size);
        if (text.empty()) csv_fini(&parser, on_cell, on_row, &progress);
        if (!progress.whole) continue;
        if (!visit(progress.row, line)) return;
        progress.row.clear();
        progress.whole = false;
    }
}

std::string plain_name(std::string_view name) {
    std::string plain;
    for (const unsigned char letter : name) {
        if (std::isalnum(letter) != 0) plain += static_cast<char>(std::tolower(letter));
    }
    return plain;
}

std::optional<double> parse_number(std::string_view written) {
    if (const std::optional<double> number = plain_number(written)) return number;
    std::string text(trimmed(written));
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    const bool percent = text.ends_with('%');
    const std::size_t mark = text.find_last_of(".,");
    const char grouping = mark != std::string::npos && text[mark] == ',' ? '.' : ',';
    for (const std::string_view filler : {" ", "\u00A0", "\u202F", "'", "%"}) {
        for (std::size_t at = 0; (at = text.find(filler, at)) != std::string::npos;)
            text.erase(at, filler.size());
    }
    std::erase(text, grouping);
    std::ranges::replace(text, ',', '.');
    if (text.starts_with('+')) text.erase(0, 1);

    const std::optional<double> number = plain_number(text);
    return number && percent ? *number / 100 : number;
}

bool is_blank(std::string_view cell) {
    constexpr std::array<std::string_view, 4> words{"na", "nan", "null", "none"};
    return cell.empty() || cell == "-" || std::ranges::count(words, plain_name(cell)) > 0;
}

}  // namespace recess
