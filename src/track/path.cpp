#include "track/path.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace recess::track {
namespace {

/// Adding zero turns -0 into 0.
double to_centimetre(float metres) {
    return std::round(static_cast<double>(metres) * 100) / 100 + 0.0;
}

}  // namespace

std::string quoted_name(std::string_view name) {
    std::string json = "\"";
    for (const char letter : printable(name)) {
        if (letter == '"' || letter == '\\') json += '\\';
        json += letter;
    }
    return json + '"';
}

float length_of(const Path& path) {
    float sum = 0;
    for (std::size_t i = 1; i < path.points.size(); ++i)
        sum += length(path.points[i].position - path.points[i - 1].position);
    return sum;
}

std::string to_json(const Path& path) {
    std::string positions;
    std::string enemies;
    std::string holes;
    for (const auto& [at, dangers] : path.points) {
        const bool first = positions.empty();
        positions += fmt::format("{}\n    {}, {}, {}", first ? "" : ",", to_centimetre(at.x),
                                 to_centimetre(-at.z), to_centimetre(at.y));
        enemies += fmt::format("{}{}", first ? "" : ", ", dangers.enemies);
        holes += fmt::format("{}{}", first ? "" : ", ", dangers.holes);
    }
    return fmt::format(R"({{
  "version": {},
  "name": {},
  "shaped": true,
  "GPS": [{}
  ],
  "Enemies": [{}],
  "Holes": [{}]
}}
)",
                       json_version, quoted_name(path.name), positions, enemies, holes);
}

}  // namespace recess::track
