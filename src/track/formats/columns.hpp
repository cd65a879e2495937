#pragma once

// Which column of a table holds what.

#include <cstddef>

#include "track/formats/locator.hpp"
#include "track/formats/log.hpp"

namespace recess::track {

class Columns {
public:
    /// Told from the words of `header`, and from `rows` if there are any.
    Columns(const Row& header, Rows rows);

    /// Whether they have a position, or a time and a sensor.
    bool are_of_use() const { return locator_.kind != Locator::Kind::none || are_sure(); }
    /// Whether that is plain from the header, as it is not from "Location" or "x".
    bool are_sure() const;
    const Locator& locator() const { return locator_; }

    /// Whether the row has a number where its position or its reading belongs.
    bool has_numbers(const Row& row) const;
    /// Greater the more that the positions in `rows` are like a walk's.
    int likeness(Rows rows) const;

    void read(const Row& row, int line, Log& log) const;

private:
    Fix fix_in(const Row& row) const;
    bool is_misaligned(const Row& row, const Fix& fix, const Fixes& before) const;
    void read_cell(const Row& row, const Fix& measured, int line, Log& log) const;
    void read_metres(const Row& row, const Fix& measured, int line, Log& log) const;

    std::size_t count_ = 0;
    Locator locator_;
    Column north_south_;
    Column east_west_;
    Column time_;
    Column altitude_;
    Column accuracy_;
    Column light_;
    Column proximity_;
    bool drawn_heights_ = false;  ///< They are a z beside an x and a y, and come from no receiver.
};

}  // namespace recess::track
