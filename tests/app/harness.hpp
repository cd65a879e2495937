#pragma once

// Runs real programs, as a user would.

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace recess::app {

/// An empty folder that is removed with all its content.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Empty if there is no such file.
    std::string read(const std::string& name) const;

private:
    std::filesystem::path path_;
};

struct Ended {
    int code = 0;  ///< Negative for a signal.
    std::string out;
    std::string err;
};

/// A command line running in `folder`, which is also its RECESS_HOME, with `recess` on its path, no sound and
/// no display but one that it names. It is stopped if it outlives this.
class Process {
public:
    Process(const Scratch& folder, const std::string& command);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    bool running();
    std::string out() const { return streams_.read("out"); }
    std::string err() const { return streams_.read("err"); }
    void signal(int number) const;
    Ended wait();

private:
    Scratch streams_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

Ended run_command(const Scratch& folder, const std::string& command);

/// Waits for a `recess-hub` to say where it listens. Throws if it does not start.
std::string url_of(Process& hub);

/// Returns whether `condition` came true. The patience is for a loaded machine under sanitizers.
bool eventually(const std::function<bool()>& condition);

}  // namespace recess::app
