// One target for each reader, chosen by RECESS_READER. Whatever a reader accepts must make a sound path.

#include "track/formats/readers.hpp"

#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "track/shape.hpp"

#ifndef RECESS_READER
#define RECESS_READER "any"
#endif

namespace recess::track {
namespace {

std::optional<Log> read_as(std::string_view reader, std::string_view bytes) {
    Allowance allowance{.bytes = 1U << 20U};
    if (reader == "any") return read_any(std::string(bytes), allowance);
    if (reader == "csv") return read_csv(decode_text(bytes));
    if (reader == "fit") return read_fit(bytes);
    if (reader == "gzip") return read_gzip(bytes, allowance);
    if (reader == "json") return read_json(decode_text(bytes));
    if (reader == "nmea") return read_nmea(bytes);
    if (reader == "zip") return read_zip(bytes, allowance);
    // The root picks the dialect.
    return read_xml(
        fmt::format("<{0}>{1}</{0}>", reader == "tcx" ? "TrainingCenterDatabase" : reader, bytes));
}

bool is_sound(const Path& path, const ShapeOptions& options) {
    const auto is_share = [](float value) { return value >= 0 && value <= 1; };
    for (const Point& point : path.points) {
        if (!is_share(point.dangers.enemies) || !is_share(point.dangers.holes)) return false;
    }
    return path.points.size() >= 2 && path.points.size() <= options.most_points &&
           length_of(path) <= options.longest_m;
}

void try_reader(std::string_view bytes) {
    Recording recording;
    try {
        std::optional<Log> log = read_as(RECESS_READER, bytes);
        if (!log) return;
        recording = finish(std::move(*log));
    } catch (const Error&) {
        return;
    }
    const Path path = shape(recording);
    if (!std::isfinite(recording.length_m) || !is_sound(path, {})) std::abort();
    if (shape(parse_recording(to_json(path), "saved")).points != path.points) std::abort();
}

}  // namespace
}  // namespace recess::track

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    recess::track::try_reader({reinterpret_cast<const char*>(data), size});
    return 0;
}
