#include "app/challenges/scenes.hpp"

#include <memory>
#include <utility>

#include "app/challenges/challenge_menu.hpp"
#include "app/challenges/challenge_screen.hpp"
#include "app/front/front.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"

namespace recess::app {
namespace {

using hoops::Challenge;

constexpr float whole_heat_s = hoops::to_seconds(hoops::longest_challenge_ticks);

/// A bot runs it for the player.
std::unique_ptr<ChallengeScreen> heat_by_bot(Client& client, const hoops::Heat& heat, Skill skill,
                                             float seconds) {
    auto run = std::make_unique<ChallengeScreen>(client, heat, ReplayOptions{}, skill);
    run->live().set_away(true);
    run->live().skip(seconds);
    return run;
}

void stage_challenge_menu(Client& client) {
    heat_by_bot(client, {Challenge::shooting}, Skill::legend, whole_heat_s);
    heat_by_bot(client, {Challenge::passing}, Skill::pro, whole_heat_s);
    show_at_corner(client, view::Corner::court, std::make_unique<ChallengeMenu>(client));
}

/// About a second after `seconds`, with a ghost. It has a layout of its own, so that no other scene's records
/// change.
auto in_mid_heat(Challenge challenge, float seconds) {
    return [=](Client& client) {
        const hoops::Heat heat{challenge, 2};
        heat_by_bot(client, heat, Skill::pro, whole_heat_s);
        client.screens.reset(heat_by_bot(client, heat, Skill::legend, seconds));
    };
}

/// The player has emptied one rack and stopped, and the ghost has gone on round the arc.
void stage_challenge_ghost(Client& client) {
    const hoops::Heat heat{Challenge::shooting, 4};
    heat_by_bot(client, heat, Skill::legend, whole_heat_s);
    std::unique_ptr<ChallengeScreen> run = heat_by_bot(client, heat, Skill::legend, 0);
    const auto& state = run->live().match().state().as<hoops::State>();
    while (state.players[0].statistics.shots < hoops::balls_a_rack) run->live().skip(0.02F);
    run->live().set_away(false);
    run->live().skip(15);
    client.screens.reset(std::move(run));
}

void stage_challenge_results(Client& client) {
    const hoops::Heat heat{Challenge::passing, 3};
    heat_by_bot(client, heat, Skill::pro, whole_heat_s);
    client.screens.reset(heat_by_bot(client, heat, Skill::legend, whole_heat_s));
    for (int frame = 0; frame < 12; ++frame) client.compose_frame(Client::longest_frame_s, Drawn::no);
}

}  // namespace

std::vector<ScreenScene> challenge_scenes() {
    return {{"challenges", stage_challenge_menu},
            {"challenge-start", in_mid_heat(Challenge::shooting, 0)},
            {"challenge-shooting", in_mid_heat(Challenge::shooting, 21)},
            {"challenge-passing", in_mid_heat(Challenge::passing, 18.6F)},
            {"challenge-defending", in_mid_heat(Challenge::defending, 1.39F)},
            {"challenge-ghost", stage_challenge_ghost},
            {"challenge-results", stage_challenge_results}};
}

}  // namespace recess::app
