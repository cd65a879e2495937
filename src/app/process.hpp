#pragma once

// The program's dealings with the operating system.

#include <cstddef>
#include <exception>
#include <string_view>

namespace recess::app {

/// From here on SIGINT and SIGTERM only set `stop_requested`, and a failed write is an error, not a signal.
void catch_signals();
bool stop_requested();

/// Whatever reads standard output has had enough, as `head` does. That is no failure.
struct ReaderGone : std::exception {};

/// Writes to standard output at once. Throws ReaderGone, or an Error.
void print(std::string_view text);
/// Writes one line to standard error, after the program's name.
void warn(std::string_view message);

std::size_t peak_resident_bytes();

}  // namespace recess::app
