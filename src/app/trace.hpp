#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

#include "match/match.hpp"

namespace recess::app {

/// Appends `{"tick":n,"state":{…},"events":[…]}` and a newline.
void append_trace_line(const Schemas& schemas, int tick, const Value& state, const Values& events,
                       std::string& out);

/// A line of JSON for every tick of a match, written as it is played. Throws an Error that names the file if
/// it cannot be written.
class TraceFile {
public:
    explicit TraceFile(std::filesystem::path path);

    /// Call after each tick.
    void write(const match::Match& match);
    /// Lets a reader see every line so far.
    void flush();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::string line_;
};

}  // namespace recess::app
