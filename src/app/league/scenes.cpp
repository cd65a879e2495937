#include "app/league/scenes.hpp"

#include "app/front/front.hpp"
#include "app/league/fixture_screen.hpp"
#include "app/league/maker_panel.hpp"
#include "app/league/pick_panel.hpp"
#include "app/league/round_panel.hpp"
#include "app/league/season_panel.hpp"

namespace recess::app {
namespace {

/// The Foxes, after some rounds of short matches.
void stage_rounds(Client& client, int rounds) {
    constexpr int foxes = 5;
    auto& office = client.kept<LeagueOffice>();
    office.open();
    office.found({.seed = 1, .team = foxes, .minutes = 2});
    for (int round = 0; round < rounds; ++round) {
        office.begin_round();
        office.end_round();
    }
}

template <class SomePanel, class... Arguments>
auto league_scene(int rounds, Arguments... arguments) {
    return [=](Client& client) {
        stage_rounds(client, rounds);
        show_at_corner(client, view::Corner::court, std::make_unique<SomePanel>(client, arguments...));
    };
}

auto maker_scene(MakerPanel::Tab tab) {
    return [=](Client& client) {
        client.kept<LeagueOffice>().open();
        MakerPanel::Brief brief{
            .club = blank_club(), .founding = true, .on_done = [](const hoops::Club&, int) {}};
        brief.club.town = "Harbour";
        brief.club.name = "Lightning";
        show_at_corner(client, view::Corner::court, std::make_unique<MakerPanel>(client, brief, tab));
    };
}

/// A bot has played for the player for this long.
auto fixture_scene(float played_s) {
    return [=](Client& client) {
        stage_rounds(client, 0);
        const auto& office = client.kept<LeagueOffice>();
        auto screen = std::make_unique<FixtureScreen>(
            client, office.season().next_fixture_of(office.own_team()).value_or(league::Fixture{}));
        screen->live().set_away(true);
        for (float left_s = played_s; left_s > 0 && !screen->source().finished(); --left_s)
            screen->live().skip(1);
        client.screens.reset(std::move(screen));
    };
}

}  // namespace

std::vector<ScreenScene> league_scenes() {
    using Tab = SeasonPanel::Tab;
    return {{"league-pick", league_scene<PickPanel>(0)},
            {"league-maker", maker_scene(MakerPanel::Tab::name)},
            {"league-maker-jersey", maker_scene(MakerPanel::Tab::jersey)},
            {"league-maker-crest", maker_scene(MakerPanel::Tab::crest)},
            {"league", league_scene<SeasonPanel>(3)},
            {"league-table", league_scene<SeasonPanel>(5, Tab::table)},
            {"league-schedule", league_scene<SeasonPanel>(3, Tab::schedule)},
            {"league-leaders", league_scene<SeasonPanel>(2, Tab::leaders)},
            {"league-play-offs", league_scene<SeasonPanel>(league::final_round, Tab::play_offs)},
            {"league-club", league_scene<SeasonPanel>(league::round_count, Tab::club)},
            {"league-match", fixture_scene(1)},
            {"league-match-over", fixture_scene(600)},
            {"league-results", league_scene<RoundPanel>(1, RoundPanel::Played::yes)},
            {"league-trophy", league_scene<TrophyPanel>(league::round_count)}};
}

}  // namespace recess::app
