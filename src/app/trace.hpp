#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "core/rules.hpp"
#include "match/tick.hpp"

namespace recess::app {

/// A line of JSON for every tick of a match, written as it is played. Throws an Error that names the file if
/// it cannot be written.
class TraceFile {
public:
    explicit TraceFile(std::filesystem::path path);

    /// Call after each tick.
    void write(const Rules& rules, const match::Tick& tick);
    /// Lets a reader see every line so far.
    void flush();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::string line_;
};

}  // namespace recess::app
