#pragma once

// The program's dealings with the operating system.

#include <cstddef>
#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace recess::cli {

/// The whole of a `main`. While `body` runs, SIGINT and SIGTERM only set `stop_requested`, and a failed write
/// is an error, not a signal. Returns its exit status, or 1 after a line about what it threw.
int run_program(std::string_view name, const std::function<int()>& body);
bool stop_requested();

/// Whatever reads standard output has had enough, as `head` does. That is no failure.
struct ReaderGone : std::exception {};

/// Writes to standard output at once. Throws ReaderGone, or an Error.
void print(std::string_view text);
/// Writes one line to standard error, after the program's name.
void warn(std::string_view message);

/// Standard input, without waiting for it. Its end is only silence.
class InputLines {
public:
    static constexpr std::size_t longest_line = 4096;

    /// The lines that have been completed since the last call, cut to `longest_line`.
    std::vector<std::string> take();

private:
    std::string unfinished_;
    bool ended_ = false;
};

std::size_t peak_resident_bytes();

}  // namespace recess::cli
