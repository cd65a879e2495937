#include "hub/matches/matching.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

#include "hub/matches/teams.hpp"

namespace recess::hub {
namespace {

// These two bound the work for one party, however long the queue is.
constexpr int most_looked_at = 256;
constexpr std::size_t most_candidates = 12;

using Group = std::vector<std::size_t>;

double mean_skill(const Party& party) {
    return std::accumulate(party.skills.begin(), party.skills.end(), 0.0) /
           static_cast<double>(party.skills.size());
}

bool plays_in(const Party& party, const std::string& region) {
    return party.region.empty() || party.region == region;
}

std::uint32_t accepted_maps(const Party& party) {
    return party.maps == 0 || party.waited_s >= any_map_after_s ? ~0U : party.maps;
}

class Pool {
public:
    Pool(const Format& format, std::span<const Party> parties) : format_(format), parties_(parties) {
        for (std::size_t party = 0; party < parties.size(); ++party) by_skill_.insert(entry_of(party));
    }

    bool has(std::size_t party) const { return by_skill_.contains(entry_of(party)); }

    /// Takes a match for `first` out of the pool, if there is one.
    std::optional<Lineup> take_lineup(std::size_t first, const std::string& region) {
        Group group{first};
        if (!is_agreeable(group)) return std::nullopt;
        Group largest = group;
        extend(group, nearest_to(first, region), largest);
        const bool bots_may_fill = format_.casual && parties_[first].waited_s >= bots_fill_after_s;
        if (!is_full(largest) && !bots_may_fill) return std::nullopt;
        for (const std::size_t party : largest) by_skill_.erase(entry_of(party));
        return Lineup{balance(format_, parties_, largest).value(), region, favourite_maps(largest)};
    }

private:
    using Entry = std::pair<double, std::size_t>;

    Entry entry_of(std::size_t party) const { return {mean_skill(parties_[party]), party}; }

    std::ptrdiff_t players_in(const Group& group) const {
        std::ptrdiff_t players = 0;
        for (const std::size_t party : group) players += std::ssize(parties_[party].skills);
        return players;
    }

    bool is_full(const Group& group) const {
        return players_in(group) == std::ptrdiff_t{format_.teams} * format_.team_size;
    }

    /// Those within the gap who would play in the region, nearest in skill first.
    Group nearest_to(std::size_t first, const std::string& region) const {
        const Entry own = entry_of(first);
        const double gap = accepted_gap(parties_[first].waited_s);
        auto below = std::make_reverse_iterator(by_skill_.find(own));
        auto above = std::next(below.base());
        Group nearest;
        for (int looked = 0; looked < most_looked_at && nearest.size() < most_candidates; ++looked) {
            const double down = below != by_skill_.rend() ? own.first - below->first : INFINITY;
            const double up = above != by_skill_.end() ? above->first - own.first : INFINITY;
            if (std::min(down, up) > gap) break;
            const std::size_t party = down < up ? (below++)->second : (above++)->second;
            const bool shares_map = (accepted_maps(parties_[party]) & accepted_maps(parties_[first])) != 0;
            if (shares_map && plays_in(parties_[party], region)) nearest.push_back(party);
        }
        return nearest;
    }

    bool is_agreeable(const Group& group) const {
        std::uint32_t maps = ~0U;
        double weakest = INFINITY;
        double strongest = -weakest;
        for (const std::size_t party : group) {
            maps &= accepted_maps(parties_[party]);
            weakest = std::min(weakest, mean_skill(parties_[party]));
            strongest = std::max(strongest, mean_skill(parties_[party]));
        }
        return maps != 0 && strongest - weakest <= accepted_gap(parties_[group.front()].waited_s) &&
               balance(format_, parties_, group).has_value();
    }

    /// Adds candidates to `group` in every way, the nearest first, until one way fills the match.
    void extend(Group& group, std::span<const std::size_t> candidates, Group& largest) const {
        if (players_in(group) > players_in(largest)) largest = group;
        for (std::size_t next = 0; next < candidates.size() && !is_full(largest); ++next) {
            group.push_back(candidates[next]);
            if (is_agreeable(group)) extend(group, candidates.subspan(next + 1), largest);
            group.pop_back();
        }
    }

    std::uint32_t favourite_maps(const Group& group) const {
        std::uint32_t accepted = ~0U;
        for (const std::size_t party : group) accepted &= accepted_maps(parties_[party]);
        std::uint32_t favourites = 0;
        std::size_t most_votes = 0;
        for (int map = 0; map < format_.maps; ++map) {
            const std::uint32_t bit = 1U << map;
            std::size_t votes = 0;
            for (const std::size_t party : group)
                votes += (parties_[party].maps & bit) != 0 ? parties_[party].skills.size() : 0;
            if ((accepted & bit) == 0 || votes < most_votes) continue;
            favourites = votes > most_votes ? bit : favourites | bit;
            most_votes = votes;
        }
        return favourites;
    }

    Format format_;
    std::span<const Party> parties_;
    std::set<Entry> by_skill_;
};

}  // namespace

double accepted_gap(double waited_s) {
    return 2 + waited_s / 2;
}

std::vector<Lineup> make_lineups(const Format& format, std::span<const Party> parties,
                                 std::map<std::string, int> rooms) {
    Group by_wait(parties.size());
    std::iota(by_wait.begin(), by_wait.end(), 0);
    std::ranges::stable_sort(by_wait, std::greater(),
                             [&](std::size_t party) { return parties[party].waited_s; });
    Pool pool(format, parties);
    std::vector<Lineup> lineups;
    for (const std::size_t first : by_wait) {
        for (auto& in_region : rooms) {
            const std::string& region = in_region.first;
            if (in_region.second <= 0 || !plays_in(parties[first], region) || !pool.has(first)) continue;
            if (std::optional<Lineup> lineup = pool.take_lineup(first, region)) {
                lineups.push_back(std::move(*lineup));
                --in_region.second;
            }
        }
    }
    return lineups;
}

}  // namespace recess::hub
