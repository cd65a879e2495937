#include "app/profile/scenes.hpp"

#include "app/challenges/heat_career.hpp"
#include "app/client/live_match.hpp"
#include "app/front/front.hpp"
#include "app/front/locker_panel.hpp"
#include "app/profile/career_panel.hpp"
#include "app/profile/careers.hpp"
#include "app/profile/profiles_panel.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "catalog/catalog.hpp"
#include "core/files.hpp"
#include "core/random.hpp"

namespace recess::app {
namespace {

/// Two profiles, of which the current has played Hoops and been to the locker.
void stage_a_career(Client& client) {
    constexpr int matches = 9;
    Careers& careers = client.kept<Careers>();
    careers.create();
    Random random = Random::stream(1, 0);
    const GameInfo& game = catalog::game("hoops").info();
    for (int number = 0; number < matches; ++number) {
        const int winner = number % 4 == 1 ? 1 : 0;
        Outcome outcome{.score = {10 + number, 10 + number}, .winner = winner, .statistics = {{}}};
        outcome.score[winner] = 21;
        for (std::size_t column = 0; column < game.statistics.size(); ++column)
            outcome.statistics[0].push_back(static_cast<int>(random.next() % 4) + (column < 2 ? 7 : 0));
        profile::Played match = profile::played_from(game, outcome, 0, 0, 200 * game.tick_rate);
        match.billing = {"3v3", "Park"};
        match.ended_at = 1'750'000'000 + number * 40'000;
        careers.record(match);
    }
    for (const auto& [challenge, score] :
         {std::pair{hoops::Challenge::shooting, 74}, {hoops::Challenge::passing, 96}}) {
        profile::Played run = played_heat({challenge}, score, 60 * game.tick_rate);
        run.ended_at = 1'750'400'000 + score * 60;
        careers.record(run);
    }
    careers.update(60);  // Past the last match's card.

    using enum looks::Part;
    looks::Choices chosen(4);
    for (const auto& [part, choice] : {std::pair{hair, 2},
                                       {hair_colour, 7},
                                       {headwear, 1},
                                       {clothes, 3},
                                       {shoes, 3},
                                       {ball, 1},
                                       {celebration, 2}})
        chosen[part] = choice;
    client.settings.look = chosen.look();
}

template <class SomePanel, class... Arguments>
auto career_scene(Arguments... arguments) {
    return [=](Client& client) {
        stage_a_career(client);
        show_at_corner(client, view::Corner::lockers, std::make_unique<SomePanel>(client, arguments...));
    };
}

void stage_own_gear(Client& client) {
    stage_a_career(client);
    client.screens.reset(std::make_unique<BotMatchScreen>(client, catalog::game("hoops"), MatchOptions{}));
}

/// A match that a bot played for the player has just ended.
void stage_reward(Client& client) {
    auto screen = std::make_unique<BotMatchScreen>(client, catalog::game("hoops"), MatchOptions{},
                                                   ReplayOptions{.library = false, .automatic = false});
    screen->live().set_away(true);
    while (!screen->source().finished()) screen->live().skip(1);
    client.screens.reset(std::move(screen));
}

void stage_damage(Client& client) {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / fmt::format("recess-{:08x}", fresh_seed());
    Careers& careers = client.kept<Careers>();
    careers.open(folder);
    write_file(folder / "profiles.db", "not a database");
    careers.open(folder);
    std::filesystem::remove_all(folder);
    show_at_corner(client, view::Corner::lockers, std::make_unique<ProfilesPanel>(client));
}

}  // namespace

std::vector<ScreenScene> profile_scenes() {
    return {{"locker-body", career_scene<LockerPanel>(LockerPanel::Tab::body)},
            {"locker-gear", career_scene<LockerPanel>(LockerPanel::Tab::gear)},
            {"locker-in-play", stage_own_gear},
            {"career", career_scene<CareerPanel>()},
            {"career-challenges", career_scene<CareerPanel>(static_cast<int>(catalog::games().size()))},
            {"career-history", career_scene<CareerPanel>(static_cast<int>(catalog::games().size()) + 1)},
            {"profiles", career_scene<ProfilesPanel>()},
            {"career-reward", stage_reward},
            {"profiles-damaged", stage_damage}};
}

}  // namespace recess::app
