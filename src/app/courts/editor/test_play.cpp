#include "app/courts/editor/test_play.hpp"

#include <memory>

#include "app/client/live_match.hpp"
#include "app/client/presentations.hpp"
#include "app/courts/courts.hpp"

namespace recess::app {
namespace {

std::unique_ptr<LiveMatch> trial_match(const Settings& settings, hoops::Setup court_setup) {
    court_setup.seed = fresh_seed();
    const Value setup = Value::of(court_setup);
    Roster roster = match::bot_roster(hoops_rules(), setup, {Skill::pro});
    match::dress_seat(roster, 0, settings.name.view(), settings.look);
    auto live = std::make_unique<LiveMatch>(match::Match(hoops_rules(), setup, roster));
    live->seat_person(0, presentation_of(hoops_rules()).make_controls(setup, 0));
    return live;
}

}  // namespace

TestPlay::TestPlay(Client& client, const hoops::Setup& setup)
    : MatchScreen(client, trial_match(client.settings, setup), {.library = false}) {}

void TestPlay::rematch() {
    leave();
    client().screens.push(std::make_unique<TestPlay>(client(), source().setup().as<hoops::Setup>()));
}

}  // namespace recess::app
