#include "track/formats/position_cell.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

/// Two angles, and perhaps a height.
std::optional<Fix> parted_by(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> parts;
    while (!text.empty() && parts.size() <= 4) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (end > 0) parts.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
    if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
    // Without a decimal point, the comma of "45,1" is one.
    if (separator == "," && parts[0].find_first_not_of("-0123456789") == std::string_view::npos &&
        parts[1].find_first_not_of("0123456789") == std::string_view::npos)
        return std::nullopt;
    const Fix fix{degrees_in(parts[0]), degrees_in(parts[1]), unknown,
                  parts.size() > 2 ? measure_in(parts[2]) : unknown};
    return std::isnan(fix.latitude + fix.longitude) ? std::nullopt : std::optional(fix);
}

PositionCell well_known_text(std::string_view tuples) {
    PositionCell cell{.ordered = true};
    while (!tuples.empty()) {
        std::string_view tuple = trimmed(take_until(tuples, "(),"));
        if (tuple.empty()) continue;
        const auto take_number = [&] { return take_until(tuple = trimmed(tuple), " "); };
        Fix& fix = cell.fixes.emplace_back();
        fix.longitude = number_in(take_number());
        fix.latitude = number_in(take_number());
        fix.altitude_m = measure_in(take_number());
        if (cell.fixes.size() > most_samples) refuse_count();
    }
    return cell;
}

/// The compass points stand either before or after their angles.
PositionCell by_compass(std::string_view text, std::size_t north, std::size_t east) {
    const std::size_t cut = std::min(north, east) == 0 ? std::max(north, east) : std::min(north, east) + 1;
    const auto angle = [](std::string_view part) {
        if (part.starts_with(',') || part.starts_with(';')) part.remove_prefix(1);
        return degrees_in(part.substr(0, part.find_last_not_of(",; ") + 1));
    };
    Fix fix{angle(text.substr(0, cut)), angle(text.substr(cut))};
    if (east < north) std::swap(fix.latitude, fix.longitude);
    if (std::isnan(fix.latitude + fix.longitude)) return {};
    return {{fix}, true};
}

}  // namespace

PositionCell position_in(std::string_view cell) {
    cell = trimmed(cell);
    if (const std::size_t open = cell.find('('); open != std::string_view::npos) {
        const std::string kind = plain_name(cell.substr(0, open));
        for (const std::string_view known : {"point", "linestring", "polygon"}) {
            if (kind.find(known) != std::string::npos) return well_known_text(cell.substr(open));
        }
    }
    if (cell.size() > 2 && (cell.starts_with('(') || cell.starts_with('[')))
        cell = trimmed(cell.substr(1, cell.size() - 2));
    const std::size_t north = cell.find_first_of("NS");
    const std::size_t east = cell.find_first_of("EW");
    if (std::max(north, east) != std::string_view::npos) return by_compass(cell, north, east);
    for (const std::string_view separator : {";", "/", ", ", " ", ","}) {
        if (const std::optional<Fix> fix = parted_by(cell, separator)) return {{*fix}};
    }
    return {};
}

}  // namespace recess::track
