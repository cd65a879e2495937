#pragma once

#include <string>
#include <vector>

#include "core/rules.hpp"

namespace recess::cli {

/// Adds up matches that have the same teams, to show what a change of tuning or skill did.
class Totals {
public:
    explicit Totals(const GameInfo& info) : info_(info), statistics_(info.statistics.size()) {}

    void add(const Outcome& outcome, int ticks);
    /// A few lines for people, or nothing until there are two matches.
    std::string text() const;

private:
    const GameInfo& info_;
    int matches_ = 0;
    int players_ = 0;  ///< Each counted once for each match.
    double ticks_ = 0;
    std::vector<int> wins_;           ///< By team.
    std::vector<double> scores_;      ///< By team.
    std::vector<double> statistics_;  ///< By column.
};

}  // namespace recess::cli
