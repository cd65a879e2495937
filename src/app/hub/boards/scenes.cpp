#include "app/hub/boards/scenes.hpp"

#include <memory>

#include "app/front/front.hpp"
#include "app/hub/boards/leaderboard_panel.hpp"
#include "core/looks.hpp"

namespace recess::app {
namespace {

using BoardTab = LeaderboardPanel::Tab;

/// The bots' names, with scores that are `step` apart, and further now and then.
std::vector<hub_api::BoardRow> staged_scores(int first_rank, int count, int score, int step) {
    std::vector<hub_api::BoardRow> rows;
    for (int rank = first_rank; rank < first_rank + count; ++rank) {
        rows.push_back(
            {.rank = rank,
             .name = std::string(looks::faces[static_cast<std::size_t>(rank) % looks::faces.size()]),
             .key = {static_cast<std::uint8_t>(rank)},
             .score = score});
        score += step * (1 + rank % 3);
    }
    return rows;
}

auto staged_board(const char* name, view::Corner corner, BoardTab tab, int best, int step) {
    return [=](Client& client) {
        constexpr int players = 3402;
        const int above = tab == BoardTab::around_me ? 211 : 2;
        LeaderboardPanel::Pages pages{{players, staged_scores(1, 12, best, step)},
                                      {players, staged_scores(above, 7, best + step * above, step)}};
        const hub_api::BoardRow own = pages.around.scores[3];
        auto panel = std::make_unique<LeaderboardPanel>(client, *catalog::find_board(name));
        panel->stage(std::move(pages), own.key, tab);
        show_at_corner(client, corner, std::move(panel));
    };
}

void stage_board_without_hub(Client& client) {
    show_at_corner(client, view::Corner::trail_head,
                   std::make_unique<LeaderboardPanel>(client, *catalog::find_board("trail.line")));
}

}  // namespace

std::vector<ScreenScene> leaderboard_scenes() {
    return {{"leaderboard", staged_board("hoops.shooting", view::Corner::court, BoardTab::best, 96, -1)},
            {"leaderboard-around-me",
             staged_board("trail.meadow", view::Corner::trail_head, BoardTab::around_me, 68'250, 75)},
            {"leaderboard-no-hub", stage_board_without_hub}};
}

}  // namespace recess::app
