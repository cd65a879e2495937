#include "cli/totals.hpp"

#include <fmt/format.h>

namespace recess::cli {

void Totals::add(const Outcome& outcome, int ticks) {
    ++matches_;
    ticks_ += ticks;
    wins_.resize(outcome.score.size());
    scores_.resize(outcome.score.size());
    if (outcome.winner) ++wins_.at(*outcome.winner);
    for (std::size_t team = 0; team < scores_.size(); ++team) scores_[team] += outcome.score[team];
    for (const std::vector<int>& row : outcome.statistics) {
        ++players_;
        for (std::size_t column = 0; column < row.size(); ++column) statistics_.at(column) += row[column];
    }
}

std::string Totals::text() const {
    if (matches_ < 2) return {};
    std::string lines =
        fmt::format("\n{} matches of {:.0f} s on average\n", matches_, ticks_ / matches_ / info_.tick_rate);
    for (std::size_t team = 0; team < wins_.size(); ++team) {
        lines += fmt::format("{}: won {}, scored {:.1f} a match\n", info_.team_names[team], wins_[team],
                             scores_[team] / matches_);
    }
    if (players_ == 0 || statistics_.empty()) return lines;
    std::vector<std::string> means(statistics_.size());
    for (std::size_t column = 0; column < means.size(); ++column)
        means[column] = fmt::format("{} {:.1f}", info_.statistics[column], statistics_[column] / players_);
    return lines + fmt::format("A player, a match: {}\n", fmt::join(means, ", "));
}

}  // namespace recess::cli
