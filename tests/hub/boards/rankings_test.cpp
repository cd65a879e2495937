#include "hub/boards/rankings.hpp"

#include <algorithm>
#include <set>

#include "core/random.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

/// What a list should hold, kept the slow way.
struct PlainList {
    std::map<std::string, KeptScore> bests;
    std::set<std::string> banned;

    /// Each row's rank and entry, in order.
    std::vector<std::pair<int, std::int64_t>> ranked() const {
        std::set<std::pair<int, std::int64_t>> order;
        for (const auto& [key, best] : bests) {
            if (!banned.contains(key)) order.emplace(best.cost, best.entry);
        }
        std::vector<std::pair<int, std::int64_t>> rows;
        for (const std::pair<int, std::int64_t>& row : order) {
            const auto ahead =
                std::ranges::count_if(order, [&](const auto& other) { return other.first < row.first; });
            rows.emplace_back(static_cast<int>(ahead) + 1, row.second);
        }
        return rows;
    }
};

std::vector<std::pair<int, std::int64_t>> ranks_on(const hub_api::BoardPage& page) {
    std::vector<std::pair<int, std::int64_t>> rows;
    rows.reserve(page.scores.size());
    for (const hub_api::BoardRow& row : page.scores) rows.emplace_back(row.rank, row.entry);
    return rows;
}

void change_at_random(sql::Database& db, const ScoreList& list, PlainList& plain, int sign) {
    Random random = Random::stream(1, 0);
    for (std::int64_t entry = 1; entry <= 400; ++entry) {
        const net::PublicKey key{static_cast<std::uint8_t>(random.below(120))};
        const std::string text = net::key_text(key);
        // Of every size, with many ties, and on both sides of each bucket's edge.
        const int near_edge = 1 << random.below(21);
        const KeptScore score{text, sign * (near_edge + 3 * random.below(3) + (near_edge > 1 ? -1 : 0)),
                              entry};
        const bool is_better = !plain.bests.contains(text) || score.cost < plain.bests[text].cost;
        EXPECT_EQ(offer_score(db, list, score), is_better);
        if (is_better) plain.bests[text] = score;
        if (entry % 10 == 0 && remove_entry(db, entry)) plain.bests.erase(text);
        if (entry % 7 != 0) continue;
        const bool was_banned = plain.banned.erase(text) > 0;
        if (!was_banned) plain.banned.insert(text);
        set_standing(db, key, was_banned ? Standing::ordinary : Standing::banned);
        follow_bans(db);
    }
    follow_bans(db);
}

TEST(HubRankings, AgreeWithCountingThroughTiesBansAndRemovals) {
    for (const int sign : {1, -1}) {
        TestHub hub;
        const Store::Lease db = hub.db();
        const ScoreList list{"any@1"};
        PlainList plain;
        db->transact(boards_lock, [&] { change_at_random(*db, list, plain, sign); });

        const std::vector ranked = plain.ranked();
        ASSERT_GT(ranked.size(), 50U);
        EXPECT_EQ(ranks_on(top_scores(*db, list)), decltype(ranked)(ranked.begin(), ranked.begin() + 50));
        for (const auto& [key, best] : plain.bests) {
            const hub_api::BoardPage page = scores_around(*db, list, key);
            EXPECT_EQ(page.players, std::ssize(ranked));
            const auto at =
                std::ranges::find(ranked, best.entry, &std::pair<int, std::int64_t>::second) - ranked.begin();
            const auto first =
                ranked.begin() + (plain.banned.contains(key) ? at : std::max<std::ptrdiff_t>(at - 3, 0));
            EXPECT_EQ(ranks_on(page),
                      decltype(ranked)(first, ranked.begin() + std::min(at + 4, std::ssize(ranked))));
        }
    }
}

}  // namespace
}  // namespace recess::hub
