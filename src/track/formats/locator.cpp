#include "track/formats/locator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/text.hpp"
#include "track/formats/position_cell.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

const Words latitude_words{"latitud", "lat",    "gpslat",      "latdeg",       "lattitude",
                           "enlem",   "breite", "breitengrad", "breedtegraad", "breddgrad"};
// "Länge" is spelled as a Heading leaves it.
const Words longitude_words{"longitud", "lon",        "lng",  "long",  "gpslon", "gpslong",  "londeg",
                            "boylam",   "longtitude", "lnge", "lange", "laenge", "ngengrad", "lengtegraad"};
/// A car's logger has lateral and longitudinal forces.
const Words force_words{"g",   "gs",       "accel", "acceleration", "force", "longitudinal",
                        "ms2", "velocity", "speed"};
const Words elsewhere_words{"home",        "start",  "end",    "origin", "target", "dest",
                            "destination", "centre", "center", "min",    "max"};

/// Without blanks, and without what receivers write while they have no fix.
std::vector<double> values_of(const Column& column, Rows rows) {
    constexpr double invalid_in_fit = 0x7FFF'FFFF;
    std::vector<double> values;
    for (const Row& row : rows) {
        const double value = degrees_in(column.of(row));
        if (!std::isnan(value) && value != 0 && value != invalid_in_fit)
            values.push_back(value * column.unit);
    }
    return values;
}

double usual_size(const Column& column, Rows rows) {
    std::vector<double> values = values_of(column, rows);
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return std::abs(values[values.size() / 2]);
}

std::string names_of(const Locator& found, Headings headings) {
    return printable(fmt::format("{} and {}", headings[found.north.index.value_or(0)].text,
                                 headings[found.east.index.value_or(0)].text));
}

/// The best of the columns that are named by `words`. Sets `contested` if more than one holds numbers.
Column best_angle(Headings headings, Rows rows, Words words, bool& contested) {
    Column best;
    std::tuple<bool, Motion, bool, std::ptrdiff_t> best_merit;
    int filled = 0;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings[i];
        if (!heading.has(words) || heading.has(doubt_words)) continue;
        const Column column{i, heading.unit_size()};
        filled += values_of(column, rows).empty() ? 0 : 1;
        if (heading.is_in(force_words)) continue;
        const std::tuple merit{!heading.has(elsewhere_words), motion_of(column, rows), heading.has({"gps"}),
                               -std::ssize(heading.words)};
        if (best.index && merit <= best_merit) continue;
        best = column;
        best_merit = merit;
    }
    contested |= filled > 1;
    return best;
}

/// For angles that cannot be degrees as they stand.
void guess_notation(Locator& found, Headings headings, Rows rows) {
    const double north = usual_size(found.north, rows);
    const double east = usual_size(found.east, rows);
    const auto assume = [&](std::string_view what) {
        found.guesses.push_back(fmt::format("its columns {} were taken {}", names_of(found, headings), what));
    };
    if (std::max(north, east) > 1e6 && north == std::floor(north) && east == std::floor(east)) {
        const bool fit =
            headings[found.north.index.value_or(0)].has({"position"}) || north > 90e7 || east > 180e7;
        const bool e7 = north > 90e6 || east > 180e6;
        found.north.unit = found.east.unit = fit ? semicircle_degrees : e7 ? 1e-7 : 1e-6;
        assume(fit  ? "as FIT's semicircles"
               : e7 ? "as ten-millionths of a degree"
                    : "as millionths of a degree");
    } else if (north > 180 && north < 9000 && north != std::floor(north) && std::fmod(north, 100) < 60 &&
               east < 18'000 && std::fmod(east, 100) < 60) {
        found.with_minutes = true;
        assume("as degrees and minutes, as NMEA writes them");
    } else if (rows.size() > 1 && north > 90 && north <= 180 && east > 0 && east <= 90) {
        assume("the other way round, since no latitude is over 90");
        std::swap(found.north, found.east);
    }
}

Locator in_two_columns(Headings headings, Rows rows) {
    bool contested = false;
    Locator found{Locator::Kind::angles, best_angle(headings, rows, latitude_words, contested),
                  best_angle(headings, rows, longitude_words, contested)};
    if (!found.north.index || !found.east.index || found.north.index == found.east.index) return {};
    if (contested) {
        found.guesses.push_back(fmt::format(
            "has several columns named like a position, of which {} were read", names_of(found, headings)));
    }
    guess_notation(found, headings, rows);
    return found;
}

/// Whether the longitude is first, if a heading such as "Lat/Lon" says.
std::optional<bool> order_named_by(const Heading& heading) {
    const std::string name = plain_name(heading.text);
    const std::size_t latitude = name.find("lat");
    const std::size_t longitude = std::min(name.find("lon"), name.find("lng"));
    if (std::max(latitude, longitude) == std::string::npos) return std::nullopt;
    return longitude < latitude;
}

/// Nothing unless most of the column's cells are positions.
Locator in_this_column(const Heading& heading, const Column& column, Rows rows) {
    std::size_t filled = 0;
    std::size_t read = 0;
    bool ordered = true;
    std::optional<bool> longitude_first = order_named_by(heading);
    for (const Row& row : rows) {
        const PositionCell cell = position_in(column.of(row));
        filled += is_blank(column.of(row)) ? 0 : 1;
        if (cell.fixes.empty()) continue;
        ++read;
        ordered &= cell.ordered;
        const bool first_is_large = std::abs(cell.fixes[0].latitude) > 90;
        if (!longitude_first && first_is_large != (std::abs(cell.fixes[0].longitude) > 90))
            longitude_first = first_is_large;
    }
    if (!rows.empty() && (read == 0 || 2 * read < filled)) return {};
    // People put the latitude first, and GeoJSON's lists the longitude.
    const bool as_geojson =
        !rows.empty() && column.of(rows[0]).starts_with('[') && heading.has({"coordinates"});
    Locator found{.kind = Locator::Kind::one_cell,
                  .north = column,
                  .longitude_first = longitude_first.value_or(as_geojson)};
    if (!ordered && !longitude_first) found.guesses.push_back(guessed_order(as_geojson));
    return found;
}

Locator in_one_column(Headings headings, Rows rows) {
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings[i];
        const bool named = order_named_by(heading).has_value() ||
                           heading.has({"coordinat", "koordinat", "coordonn", "coordenad", "coords", "coord",
                                        "position", "pos", "location", "loc", "point", "gps", "geo", "wkt",
                                        "geometry", "geom", "shape"});
        // A whole header is one cell if it was parted by the wrong separator.
        const bool is_header =
            headings.size() == 1 && heading.text.find_first_of(",;\t|") != std::string::npos;
        if (!named || is_header) continue;
        if (Locator found = in_this_column(heading, {i}, rows); found.kind != Locator::Kind::none)
            return found;
    }
    return {};
}

/// "x", "X (m)" or "pos_x", but no "Acceleration x" and no "x (m/s^2)".
Column find_axis(Headings headings, Words names) {
    const Words lengths{"", "m", "metres", "meters", "ft", "feet", "km"};
    const auto is_plain = [&](const std::string& word) {
        const auto is_among = [&](Words words) { return std::ranges::count(words, word) > 0; };
        return is_among(names) || is_among(lengths) || is_among({"pos", "position", "point", "coord", "utm"});
    };
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Heading& heading = headings[i];
        if (heading.has(names) && std::ranges::all_of(heading.words, is_plain) &&
            std::ranges::count(lengths, heading.unit) > 0)
            return {i, heading.unit_size()};
    }
    return {};
}

Locator on_axes(Headings headings, Rows rows) {
    Locator found{Locator::Kind::metres, find_axis(headings, {"y", "north", "northing"}),
                  find_axis(headings, {"x", "east", "easting"})};
    // Sensor Logger calls the axes of every sensor x, y and z.
    if (!found.north.index || !found.east.index || find_exactly(headings, {"secondselapsed"}).index)
        return {};
    if (headings[*found.east.index].is_in({"m", "metres", "meters", "ft", "feet", "km", "easting"}))
        return found;
    const auto [less, more] = std::minmax({motion_of(found.north, rows), motion_of(found.east, rows)});
    const bool degrees = less >= Motion::still && more == Motion::walks;
    if (degrees) found.kind = Locator::Kind::angles;
    found.guesses.push_back(fmt::format("its columns X and Y were taken as {}",
                                        degrees ? "longitude and latitude" : "metres east and north"));
    return found;
}

}  // namespace

Locator locate(Headings headings, Rows rows) {
    for (const auto look : {in_two_columns, in_one_column, on_axes}) {
        if (Locator found = look(headings, rows); found.kind != Locator::Kind::none) return found;
    }
    return {};
}

Motion motion_of(const Column& column, Rows rows) {
    const std::vector<double> values = values_of(column, rows);
    if (values.empty() || usual_size(column, rows) > 360) return Motion::no_angle;
    // A step on foot is a small part of a degree, and seldom so small a part of anything else.
    constexpr double longest_step_degrees = 0.01;
    int steps = 0;
    int leaps = 0;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const double change = std::abs(values[i] - values[i - 1]);
        if (change > 0) ++(change < 0.99 * longest_step_degrees ? steps : leaps);
    }
    if (steps + leaps == 0) return Motion::still;
    return steps >= 3 * leaps ? Motion::walks : Motion::leaps;
}

bool passes_the_poles(const Column& column, Rows rows) {
    return usual_size(column, rows) > 90;
}

std::string guessed_order(bool longitude_first) {
    return fmt::format(
        "does not say which number is the latitude, so the {} was taken; if that is wrong, the path is "
        "mirrored",
        longitude_first ? "second" : "first");
}

}  // namespace recess::track
