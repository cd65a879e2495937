#pragma once

#include <string>

namespace recess::cli {

/// Shows on standard error how far a long job has come: as a bar on a terminal, and elsewhere as a line for
/// each quarter.
class Progress {
public:
    explicit Progress(std::string job);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// `share` is from 0 to 1.
    void show(double share);

private:
    std::string job_;
    bool terminal_;
    int percent_ = -1;
};

}  // namespace recess::cli
