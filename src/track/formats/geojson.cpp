#include <array>
#include <cmath>

#include "core/table.hpp"
#include "track/formats/json.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

void gather_times(const Json& value, std::vector<double>& times) {
    if (!value.is_list()) return times.push_back(time_in(value.text()));
    value.for_each([&](const Json& item) { gather_times(item, times); });
}

/// The format has no place for times, so each writer picked one.
std::vector<double> times_of(const Json& properties) {
    std::vector<double> times;
    for (const Json* list : {&properties["coordtimes"], &properties["coordinateproperties"]["times"],
                             &properties["times"], &properties["timestamps"]}) {
        if (list->is_list() && times.empty()) gather_times(*list, times);
    }
    return times;
}

/// Calls `visit` with each position, however many lists it lies in.
template <class Visit>
void for_each_position(const Json& list, Visit& visit) {
    std::array<std::string_view, 3> parts;
    std::size_t count = 0;
    bool nested = false;
    list.for_each([&](const Json& item) {
        nested |= item.is_list();
        if (item.is_list()) for_each_position(item, visit);
        if (count < parts.size()) parts[count++] = item.text();
    });
    if (!nested && count > 0)
        visit(Fix{number_in(parts[1]), number_in(parts[0]), unknown, measure_in(parts[2])});
}

/// What a Point's feature says of it.
Fix described_by(const Json& properties) {
    const auto first_of = [&](std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            if (!properties[key].text().empty()) return properties[key].text();
        }
        return std::string_view();
    };
    return {.time_s = time_in(first_of({"time", "timestamp"})),
            .altitude_m = measure_in(first_of({"altitude", "elevation", "ele"})),
            .accuracy_m = measure_in(first_of({"accuracy"})),
            .light_lux = measure_in(first_of({"light", "lux", "illuminance"})),
            .proximity_cm = measure_in(first_of({"proximity"}))};
}

struct Geometries {
    Fixes lines;
    Fixes points;
    Fixes outlines;
    bool any = false;

    void read(const Json& value, const Json& properties = Json()) {
        if (value.is_list()) return value.for_each([&](const Json& item) { read(item); });
        if (!value.is_object()) return;
        const std::string type = plain_name(value["type"].text());
        any |= type.starts_with("feature") || (!type.empty() && value["coordinates"].is_list());
        if (type == "point") return read_point(value["coordinates"], properties);
        if (type == "multipoint") return read_line(value["coordinates"], properties, points);
        if (type.ends_with("polygon")) return read_line(value["coordinates"], properties, outlines);
        if (type.ends_with("linestring")) return read_line(value["coordinates"], properties, lines);
        read(value["features"]);
        read(value["geometries"]);
        read(value["geometry"], value["properties"]);
    }

    void read_point(const Json& coordinates, const Json& properties) {
        const Fix described = described_by(properties);
        auto add = [&](const Fix& position) {
            Fix fix = described;
            fix.latitude = position.latitude;
            fix.longitude = position.longitude;
            if (!std::isnan(position.altitude_m)) fix.altitude_m = position.altitude_m;
            points.add(fix);
        };
        for_each_position(coordinates, add);
    }

    static void read_line(const Json& coordinates, const Json& properties, Fixes& fixes) {
        const std::vector<double> times = times_of(properties);
        std::size_t index = 0;
        auto add = [&](Fix fix) {
            if (index < times.size()) fix.time_s = times[index++];
            fixes.add(fix);
        };
        for_each_position(coordinates, add);
    }
};

}  // namespace

std::optional<Log> read_geojson(const Json& documents) {
    Geometries geometries;
    geometries.read(documents);
    if (!geometries.any) return std::nullopt;
    Log log{.format = "GeoJSON"};
    log.choose({&geometries.lines, &geometries.points, &geometries.outlines});
    return log;
}

}  // namespace recess::track
