#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "hub/matches/matching.hpp"
#include "hub/ratings/weng_lin.hpp"

namespace recess::hub {
namespace {

void expect_ratings(const std::vector<TeamRatings>& teams, const TeamRatings& expected) {
    TeamRatings all;
    for (const TeamRatings& team : teams) all.insert(all.end(), team.begin(), team.end());
    ASSERT_EQ(all.size(), expected.size());
    for (std::size_t player = 0; player < all.size(); ++player) {
        EXPECT_NEAR(all[player].mu, expected[player].mu, 1e-12) << player;
        EXPECT_NEAR(all[player].sigma, expected[player].sigma, 1e-12) << player;
    }
}

// The figures are from the READMEs and tests of openskill.js and openskill.py, which were made with no drift.
TEST(WengLin, GivesWhatOpenSkillPublishes) {
    const TeamRatings newcomer{Rating{}};
    expect_ratings(rate({newcomer, newcomer}, std::array{1, 2}, 0),
                   {{27.63523138347365, 8.065506316323548}, {22.36476861652635, 8.065506316323548}});
    expect_ratings(
        rate({{Rating{}, {32.444, 5.123}}, {{43.381, 2.421}, {25.188, 6.211}}}, std::array{1, 2}, 0),
        {{28.669648436582808, 8.071520788025197},
         {33.83086971107981, 5.062772998705765},
         {43.071274808241974, 2.4166900452721256},
         {23.149503312339064, 6.1378606973362135}});
    const std::vector<TeamRatings> four(4, newcomer);
    expect_ratings(rate(four, std::array{4, 1, 3, 2}, 0), {{20.96265504062538, 8.083731307186588},
                                                           {27.795084971874736, 8.263160757613477},
                                                           {24.68943500312503, 8.083731307186588},
                                                           {26.552824984374855, 8.179213704945203}});
    const std::vector<TeamRatings> tied = rate(four, std::array{2, 4, 2, 1}, 0);
    expect_ratings({tied[0], tied[1]},
                   {{24.68943500312503, 8.179213704945203}, {22.826045021875203, 8.179213704945203}});
}

TEST(WengLin, ANewcomerHasAThousandPoints) {
    EXPECT_EQ(points_of({}), 1000);
    EXPECT_EQ(points_of({-40, 8}), 0);
}

double normal_draw(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1.0 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// Equal values share the mean of their positions.
std::vector<double> positions_of(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> positions;
    positions.reserve(values.size());
    for (const double value : values) {
        const auto same = std::ranges::equal_range(sorted, value);
        positions.push_back(static_cast<double>(same.begin() - sorted.begin()) +
                            static_cast<double>(same.size() - 1) / 2);
    }
    return positions;
}

double spearman(const std::vector<double>& first, const std::vector<double>& second) {
    std::vector<double> a = positions_of(first);
    std::vector<double> b = positions_of(second);
    for (double& position : a) position -= static_cast<double>(a.size() - 1) / 2;
    for (double& position : b) position -= static_cast<double>(b.size() - 1) / 2;
    const auto dot = [](const auto& x, const auto& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

/// Players with hidden skills, of whom fifty come to a ranked queue each second until each has had thirty
/// matches.
class Population {
public:
    static constexpr int size = 10'000;
    static constexpr int matches_each = 30;

    explicit Population(int team_size) : format_{.team_size = team_size} {
        for (double& skill : skills_) skill = 25 + 25.0 / 3 * normal_draw(random_);
        std::iota(idle_.begin(), idle_.end(), 0);
        while (!idle_.empty()) pass_a_second();
    }

    /// Of the hidden skills with the points that the ladder shows.
    double correlation() const {
        std::vector<double> points(size);
        std::ranges::transform(ratings_, points.begin(), points_of);
        return spearman(skills_, points);
    }

private:
    void pass_a_second() {
        for (int count = 0; count < 50 && !idle_.empty(); ++count) {
            std::swap(idle_[random_.below(static_cast<int>(idle_.size()))], idle_.back());
            waiting_.push_back(idle_.back());
            parties_.push_back({.skills = {ratings_[idle_.back()].mu}});
            idle_.pop_back();
        }
        for (const Lineup& lineup : make_lineups(format_, parties_, {{"", size}})) play(lineup);
        std::erase(waiting_, -1);
        std::erase_if(parties_, [](const Party& party) { return party.skills.empty(); });
        for (Party& party : parties_) ++party.waited_s;
    }

    void play(const Lineup& lineup) {
        std::vector<TeamRatings> teams(2);
        std::array<double, 2> showing{};
        for (std::size_t team = 0; team < 2; ++team) {
            for (const Placing& placing : lineup.teams[team]) {
                teams[team].push_back(ratings_[waiting_[placing.party]]);
                showing[team] += skills_[waiting_[placing.party]] + 25.0 / 6 * normal_draw(random_);
            }
        }
        teams = rate(teams, showing[0] > showing[1] ? std::array{0, 1} : std::array{1, 0});
        for (std::size_t team = 0; team < 2; ++team) {
            for (std::size_t seat = 0; seat < teams[team].size(); ++seat) {
                const std::size_t party = lineup.teams[team][seat].party;
                const int player = std::exchange(waiting_[party], -1);
                parties_[party].skills.clear();
                ratings_[player] = teams[team][seat];
                if (++played_[player] < matches_each) idle_.push_back(player);
            }
        }
    }

    Format format_;
    Random random_ = Random::stream(1, 0);
    std::vector<double> skills_ = std::vector<double>(size);
    std::vector<Rating> ratings_ = std::vector<Rating>(size);
    std::vector<int> played_ = std::vector<int>(size);
    std::vector<int> idle_ = std::vector<int>(size);
    std::vector<int> waiting_;
    std::vector<Party> parties_;  ///< Of `waiting_`.
};

TEST(Ratings, FindHiddenSkillsInThirtyMatchesOfOneASide) {
    const double correlation = Population(1).correlation();
    fmt::print("Rank correlation: {:.4f}\n", correlation);
    EXPECT_GE(correlation, 0.95);
}

TEST(Ratings, FindHiddenSkillsInThirtyMatchesOfThreeASide) {
    const double correlation = Population(3).correlation();
    fmt::print("Rank correlation: {:.4f}\n", correlation);
    EXPECT_GE(correlation, 0.85);
}

}  // namespace
}  // namespace recess::hub
