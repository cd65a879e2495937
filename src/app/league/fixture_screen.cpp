#include "app/league/fixture_screen.hpp"

#include <utility>

#include "app/client/presentations.hpp"
#include "app/league/round_panel.hpp"
#include "app/profile/careers.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> live_fixture(const LeagueOffice& office, const league::Fixture& fixture) {
    auto live = std::make_unique<LiveMatch>(office.stage(fixture));
    const int seat = fixture.side_of(office.own_team()).value_or(0);
    live->seat_person(seat, presentation_of(live->rules()).make_controls(live->setup(), seat));
    return live;
}

}  // namespace

FixtureScreen::FixtureScreen(Client& client, const league::Fixture& fixture)
    : MatchScreen(client, live_fixture(client.kept<LeagueOffice>(), fixture)), fixture_(fixture) {
    client.expect_loading();
    client.settings.tutorial_offered = true;
    client.kept<LeagueOffice>().begin_round();
    on_tick = [this](const match::Tick& tick) {
        if (rules().finished(tick.state)) end(league::result_from(fixture_, tick.state));
    };
    count_in_career(client, source());
}

void FixtureScreen::leave() {
    end(league::play_out(fixture_, live().match()));
    client().screens.close(*this);
    client().screens.push(std::make_unique<RoundPanel>(client(), RoundPanel::Played::yes));
}

void FixtureScreen::end(const league::Result& result) {
    if (!std::exchange(ended_, true)) client().kept<LeagueOffice>().end_round(result);
}

}  // namespace recess::app
