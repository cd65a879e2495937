#pragma once

// One value from its text. Each gives `unknown` for what it cannot read, and never an infinity.

#include <string_view>

namespace recess::track {

/// FIT's unit of angle.
inline constexpr double semicircle_degrees = 180.0 / (1U << 31U);

double number_in(std::string_view text);

/// A height, an accuracy or a sensor's reading, with or without a unit after it. Feet become metres.
float measure_in(std::string_view text);

/// "-33.44", "33.44° S", "S 33 26.4" or "33°26'24\"S".
double degrees_in(std::string_view text);

/// Seconds, from a date and time or from a count of seconds or of Unix milli-, micro- or nanoseconds. A date
/// that does not start with its year is ambiguous and is left out, so that only the time of day remains.
double time_in(std::string_view text);

/// Removes from `text` all up to the first of `separators`, and that too. Returns what came before it.
std::string_view take_until(std::string_view& text, std::string_view separators);

}  // namespace recess::track
