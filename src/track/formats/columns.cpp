#include "track/formats/columns.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "track/formats/position_cell.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

/// Sensor Logger's seconds go first, since a spreadsheet rounds its nanoseconds to hours.
Column find_time(Headings headings) {
    for (const Column& column :
         {find_exactly(headings, {"secondselapsed"}),
          find_column(headings, {"time", "timestamp", "datetime", "zeit", "utc"}, {"zone", "offset"}),
          find_column(headings, {"date", "seconds", "elapsed"}),
          find_exactly(headings, {"t", "ts", "tst"})}) {
        if (column.index) return column;
    }
    return {};
}

/// "1,200" lux is over a thousand in a row whose other numbers have decimal points. Gives 0 if none tells.
char grouping_mark(Words cells) {
    for (const std::string_view cell : cells) {
        const std::size_t mark = cell.find_last_of(".,");
        if (mark != std::string_view::npos && cell.find(':') == std::string_view::npos)
            return cell[mark] == '.' ? ',' : '.';
    }
    return 0;
}

std::string ungrouped(std::string_view cell, char grouping) {
    std::string text(cell);
    const std::size_t mark = text.rfind(grouping);
    if (mark == std::string::npos || text.starts_with('0')) return text;
    if (std::min(text.find_first_not_of("0123456789", mark + 1), text.size()) == mark + 4)
        std::erase(text, grouping);
    return text;
}

}  // namespace

Columns::Columns(const Row& header, Rows rows) : count_(header.size()) {
    constexpr std::size_t most_columns = 1000;
    if (header.size() > most_columns) return;
    const std::vector<Heading> headings(header.begin(), header.end());
    locator_ = locate(headings, rows);
    north_south_ = find_exactly(headings, {"ns", "latdir", "latituderef", "gpslatituderef"});
    east_west_ = find_exactly(headings, {"ew", "londir", "longituderef", "gpslongituderef"});
    time_ = find_time(headings);
    altitude_ =
        find_column(headings, {"altitud", "elevation", "ele", "elev", "alt", "height", "hhe", "hoehe"},
                    {"accuracy", "error", "geoid", "gain", "loss"});
    if (!altitude_.index && locator_.kind == Locator::Kind::metres) {
        altitude_ = find_column(headings, {"z", "up"}, doubt_words);
        drawn_heights_ = true;
    }
    accuracy_ = find_column(headings, {"accuracy", "hacc"},
                            {"vertical", "altitude", "speed", "bearing", "course", "heading"});
    light_ = find_column(headings, {"illuminance", "lux", "light"}, doubt_words);
    proximity_ = find_column(headings, {"proximity", "prox"}, doubt_words);
    if (!proximity_.index) proximity_ = find_exactly(headings, {"distancecm"});
}

bool Columns::are_sure() const {
    const std::optional<std::size_t> sensor = light_.index ? light_.index : proximity_.index;
    return locator_.kind == Locator::Kind::angles || (sensor && time_.index && sensor != time_.index);
}

int Columns::likeness(Rows rows) const {
    if (std::ranges::none_of(rows, [&](const Row& row) { return has_numbers(row); })) return -1;
    return static_cast<int>(motion_of(locator_.north, rows)) +
           static_cast<int>(motion_of(locator_.east, rows));
}

Fix Columns::fix_in(const Row& row) const {
    const auto angle = [&](const Column& column, const Column& side) {
        double degrees = degrees_in(column.of(row)) * column.unit;
        if (locator_.with_minutes) degrees = std::trunc(degrees / 100) + std::fmod(degrees, 100) / 60;
        return side.of(row).find_first_of("SWsw") == 0 ? -std::abs(degrees) : degrees;
    };
    const char grouping = grouping_mark({locator_.north.of(row), locator_.east.of(row), time_.of(row)});
    const auto measure = [&](const Column& column) {
        return measure_in(ungrouped(column.of(row), grouping)) * static_cast<float>(column.unit);
    };
    return {angle(locator_.north, north_south_),
            angle(locator_.east, east_west_),
            time_in(time_.of(row)),
            measure(altitude_),
            measure(accuracy_),
            measure(light_),
            measure(proximity_)};
}

bool Columns::has_numbers(const Row& row) const {
    if (locator_.kind == Locator::Kind::one_cell) return !position_in(locator_.north.of(row)).fixes.empty();
    return std::ranges::any_of(
        std::initializer_list<const Column*>{&locator_.north, &locator_.east, &light_, &proximity_},
        [&](const Column* column) { return !std::isnan(degrees_in(column->of(row))); });
}

/// A row with cells too many or too few may have only a note with a comma in it, or may have been cut off or
/// split at its decimal commas. It is trusted if it carries on from the one before.
bool Columns::is_misaligned(const Row& row, const Fix& fix, const Fixes& before) const {
    if (row.size() >= count_ && std::all_of(row.begin() + std::ptrdiff_t(count_), row.end(), is_blank))
        return false;
    const auto is_whole = [&](const Column& column) {
        return column.of(row).find_first_of(".,") == std::string_view::npos;
    };
    if (is_whole(locator_.north) || is_whole(locator_.east)) return true;
    constexpr double longest_step_degrees = 0.01;
    return !before.valid.empty() &&
           std::hypot(fix.latitude - before.valid.back().latitude,
                      fix.longitude - before.valid.back().longitude) > longest_step_degrees;
}

void Columns::read_cell(const Row& row, const Fix& measured, int line, Log& log) const {
    const PositionCell cell = position_in(locator_.north.of(row));
    if (cell.fixes.empty()) log.fixes.skip(line);
    for (const Fix& position : cell.fixes) {
        Fix fix = measured;
        fix.latitude = position.latitude;
        fix.longitude = position.longitude;
        if (!cell.ordered && locator_.longitude_first) std::swap(fix.latitude, fix.longitude);
        if (std::isnan(fix.altitude_m)) fix.altitude_m = position.altitude_m;
        log.fixes.add(fix, line);
    }
}

void Columns::read_metres(const Row& row, const Fix& measured, int line, Log& log) const {
    const double east_m = number_in(locator_.east.of(row)) * locator_.east.unit;
    const double north_m = number_in(locator_.north.of(row)) * locator_.north.unit;
    constexpr double farthest_m = 4e7;
    if (!(std::hypot(east_m, north_m) <= farthest_m) || row.size() > count_ + 1) return log.fixes.skip(line);
    Recording& path = log.local ? *log.local : log.local.emplace();
    if (path.samples.size() == most_samples) refuse_count();
    path.exact_altitude = drawn_heights_;
    const auto known = [](float reading) { return reading < 0 ? unknown : reading; };
    path.samples.push_back({east_m, north_m, measured.time_s, measured.altitude_m, known(measured.accuracy_m),
                            known(measured.light_lux), known(measured.proximity_cm)});
}

void Columns::read(const Row& row, int line, Log& log) const {
    const Fix fix = fix_in(row);
    const bool timed = !std::isnan(fix.time_s);
    if (log.light.size() == most_samples || log.proximity.size() == most_samples) refuse_count();
    if (timed && fix.light_lux >= 0) log.light.push_back({fix.time_s, fix.light_lux});
    if (timed && fix.proximity_cm >= 0) log.proximity.push_back({fix.time_s, fix.proximity_cm});

    const bool senses = fix.light_lux >= 0 || fix.proximity_cm >= 0;
    if (!locator_.north.index || (senses && locator_.north.of(row).empty() && locator_.east.of(row).empty()))
        return;
    if (locator_.kind == Locator::Kind::one_cell) return read_cell(row, fix, line, log);
    if (locator_.kind == Locator::Kind::metres) return read_metres(row, fix, line, log);
    if (is_misaligned(row, fix, log.fixes)) return log.fixes.skip(line);
    log.fixes.add(fix, line);
}

}  // namespace recess::track
