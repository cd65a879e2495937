#pragma once

// CSV files and their cells, as programs, spreadsheets and people write them.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recess {

using Row = std::vector<std::string>;

/// Calls `visit` with each row and the line on which it ends, until that returns false.
void for_each_row(std::string_view text, char separator, const std::function<bool(const Row&, int)>& visit);

/// Lower case, with nothing but letters and digits, so that "Gaze Timestamp" is gaze_timestamp.
std::string plain_name(std::string_view name);

/// As spreadsheets write them too: "0,25", "1,216.5", "1.216,5", "1 216,5", "+2", "−2" and "95%".
std::optional<double> parse_number(std::string_view written);

/// Empty, or a word for that, such as "n/a".
bool is_blank(std::string_view cell);

}  // namespace recess
