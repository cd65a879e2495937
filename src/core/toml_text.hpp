#pragma once

// TOML as the text that someone wrote, mistakes and all.

#include <string>
#include <string_view>
#include <vector>

namespace recess {

struct BadLine {
    int number = 0;
    std::string cause;
};

struct SalvagedToml {
    std::string text;  ///< Valid TOML, in which every line that is left has its old number.
    std::vector<BadLine> bad_lines;
};

/// What the parser says is wrong, with the likely cure where its own words would not suggest it.
std::string explain_toml_mistake(std::string_view description);

/// Empties each line that is not TOML, or that sets a key for a second time.
SalvagedToml salvage_toml(std::string_view text);

/// What becomes of the line that a key was on.
enum class OldLine : bool { rewritten, kept_as_comment };

/// `text` with a key, or a `table.key`, set to `value`, which is spelt as TOML. Nothing else in it changes,
/// even lines that are not TOML. Throws an Error if a line of it leaves the key no place.
std::string with_toml_value(std::string_view text, std::string_view key, std::string_view value,
                            OldLine old_line);

}  // namespace recess
