#pragma once

// One function for each kind of file. Each throws an Error whose message follows the file's name, and gives
// nothing if the file is not of its kind after all.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "track/formats/log.hpp"

namespace recess::track {

/// How much more may come out of the archives in one file.
struct Allowance {
    std::size_t bytes = most_file_bytes;
    int layers = 3;
};

/// Picks one of those below by the content.
std::optional<Log> read_any(std::string bytes, Allowance& allowance);

std::optional<Log> read_gzip(std::string_view bytes, Allowance& allowance);
std::optional<Log> read_zip(std::string_view bytes, Allowance& allowance);
Log read_fit(std::string_view bytes);
/// GPX, KML, TCX or records, in any encoding.
std::optional<Log> read_xml(std::string_view bytes);

// These take UTF-8.

/// Ours, GeoJSON, or a table.
Log read_json(std::string text);
Log read_nmea(std::string_view text);
/// Positions, a sensor's readings, or both.
std::optional<Log> read_csv(std::string_view text);

bool has_nmea_sentence(std::string_view text);

/// As much of a file as its kind is told from.
inline constexpr std::size_t head_bytes = 65'536;

}  // namespace recess::track
