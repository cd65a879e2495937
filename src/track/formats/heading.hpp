#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/table.hpp"

namespace recess::track {

using Words = std::initializer_list<std::string_view>;

/// A header's cell in plain words: "horizontalAccuracy (m)" has two and a unit. Words of other scripts are
/// put into English, and all other letters outside ASCII are left out, because they get garbled.
struct Heading {
    std::string text;
    std::vector<std::string> words;
    std::string unit;

    explicit Heading(std::string_view cell);

    /// A long word is also found inside another, as in "gpslatitude".
    bool has(Words choices) const;
    bool is_in(Words units) const;
    /// In degrees or metres.
    double unit_size() const;
};

using Headings = std::span<const Heading>;
using Rows = std::span<const Row>;

/// Words that make a heading say something about a value, rather than give it.
extern const Words doubt_words;

struct Column {
    std::optional<std::size_t> index;
    double unit = 1;  ///< In degrees or metres.

    /// Empty if the table or the row lacks it.
    std::string_view of(const Row& row) const {
        return index && *index < row.size() ? std::string_view(row[*index]) : std::string_view();
    }
};

/// The heading with the fewest words that has one of `wanted` and none of `unwanted`.
Column find_column(Headings headings, Words wanted, Words unwanted = {});
/// For a column that is known by all of its heading.
Column find_exactly(Headings headings, Words names);

}  // namespace recess::track
