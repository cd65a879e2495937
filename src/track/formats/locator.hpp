#pragma once

// Where a table keeps its positions and how it writes them, told from its header and its first rows.

#include <cstdint>
#include <string>
#include <vector>

#include "track/formats/heading.hpp"

namespace recess::track {

struct Locator {
    enum class Kind : std::uint8_t {
        none,
        angles,    ///< A column each for latitude and longitude.
        one_cell,  ///< Both are in `north`.
        metres,    ///< From some origin of the table's own.
    };

    Kind kind = Kind::none;
    Column north;
    Column east;
    bool longitude_first = false;      ///< In one cell that does not say.
    bool with_minutes = false;         ///< As NMEA writes 48° 7.5': 4807.5.
    std::vector<std::string> guesses;  ///< Warnings of what was assumed.
};

/// With no rows it goes by the headings alone.
Locator locate(Headings headings, Rows rows);

/// In rising order of how much a column is like a walk's latitude or longitude.
enum class Motion : std::uint8_t { no_angle, leaps, still, walks };
Motion motion_of(const Column& column, Rows rows);

/// Whether the column's values lie past the poles, as only a longitude's can be.
bool passes_the_poles(const Column& column, Rows rows);

std::string guessed_order(bool longitude_first);

}  // namespace recess::track
