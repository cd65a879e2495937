#include "hub/matches/teams.hpp"

#include <utility>

namespace recess::hub {
namespace {

/// Tries every way to deal blocks of players into teams. A match has at most eight players.
class Dealer {
public:
    Dealer(const Format& format, std::span<const Party> parties, Teams blocks)
        : team_size_(format.team_size), parties_(parties), blocks_(std::move(blocks)), teams_(format.teams) {
        deal(0);
    }

    std::optional<Teams> best;

private:
    /// The sums of squares, which are least when the teams are equal.
    using Unevenness = std::pair<std::size_t, double>;

    Unevenness unevenness() const {
        Unevenness sum;
        for (const std::vector<Placing>& team : teams_) {
            double skill = 0;
            for (const Placing& player : team) skill += parties_[player.party].skills[player.member];
            sum.first += team.size() * team.size();
            sum.second += skill * skill;
        }
        return sum;
    }

    void deal(std::size_t next) {
        if (next == blocks_.size()) return consider();
        const std::vector<Placing>& block = blocks_[next];
        for (std::vector<Placing>& team : teams_) {
            const std::size_t had = team.size();
            if (had + block.size() > team_size_) continue;
            team.insert(team.end(), block.begin(), block.end());
            deal(next + 1);
            team.resize(had);
            if (had == 0) return;  // One empty team is as good as another.
        }
    }

    void consider() {
        const Unevenness found = unevenness();
        if (best && found >= least_) return;
        best = teams_;
        least_ = found;
    }

    std::size_t team_size_;
    std::span<const Party> parties_;
    Teams blocks_;
    Teams teams_;
    Unevenness least_;
};

}  // namespace

std::optional<Teams> balance(const Format& format, std::span<const Party> parties,
                             std::span<const std::size_t> chosen) {
    Teams blocks;
    for (const std::size_t party : chosen) {
        const bool is_spread = format.casual && std::ssize(parties[party].skills) > format.team_size;
        for (std::size_t member = 0; member < parties[party].skills.size(); ++member) {
            if (member == 0 || is_spread) blocks.emplace_back();
            blocks.back().push_back({party, member});
        }
    }
    return Dealer(format, parties, std::move(blocks)).best;
}

}  // namespace recess::hub
