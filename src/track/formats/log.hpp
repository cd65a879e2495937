#pragma once

// What every reader fills, and how that becomes a Recording.

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "track/recording.hpp"

namespace recess::track {

/// A position as a file gives it. It need not be valid.
struct Fix {
    double latitude = unknown;
    double longitude = unknown;
    double time_s = unknown;
    float altitude_m = unknown;
    float accuracy_m = unknown;
    float light_lux = unknown;
    float proximity_cm = unknown;
};

/// From a sensor that keeps a rate of its own, on the same clock as the fixes.
struct Reading {
    double time_s = 0;
    float value = 0;
};

/// Valid fixes in the order of the file, and a count of the others.
struct Fixes {
    std::deque<Fix> valid;  ///< Unlike a vector, it grows without being copied.
    std::size_t skipped = 0;
    int first_skipped_line = 0;  ///< 0 in a format that has no lines.

    void add(Fix fix, int line = 0);
    void skip(int line = 0);
    void append(const Fixes& more);
};

struct Log {
    std::string format;
    Fixes fixes;
    std::vector<Reading> light;
    std::vector<Reading> proximity;
    std::optional<Recording> local;  ///< A path in metres, which takes the place of fixes.
    std::vector<std::string> warnings;
    bool from_table = false;  ///< Whose rows someone may have sorted, so that their order is not the walk's.

    std::size_t points() const { return local ? local->samples.size() : fixes.valid.size(); }
    void warn_once(const std::string& warning);

    /// For a file that may hold one walk twice, as a line and as loose points: takes the first of `kinds`
    /// that makes a path.
    void choose(std::initializer_list<Fixes*> kinds);
};

/// Throws unless there are two positions or more.
Recording finish(Log log);

/// "1 point", "2 points".
std::string counted(std::size_t count, std::string_view noun);

[[noreturn]] void refuse_nesting();
[[noreturn]] void refuse_count();

}  // namespace recess::track
