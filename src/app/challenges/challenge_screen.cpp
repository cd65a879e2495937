#include "app/challenges/challenge_screen.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "app/challenges/best_heats.hpp"
#include "app/challenges/challenge_results.hpp"
#include "app/challenges/heat_career.hpp"
#include "app/challenges/heats.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/profile/careers.hpp"
#include "core/error.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "games/hoops/view/hud/controls_card.hpp"

namespace recess::app {
namespace {

/// For the last ball to be seen in, and the last press to be over.
constexpr float results_after_s = 1.1F;

}  // namespace

ChallengeScreen::ChallengeScreen(Client& client, const hoops::Heat& heat, const ReplayOptions& replays,
                                 Skill skill)
    : AttemptScreen(client, challenge_rules(), Value::of(hoops::official_setup(heat, contestant_key(client))),
                    {skill}, replays),
      heat_(heat),
      result_{.best_before = client.kept<BestHeats>().score(heat)} {
    if (result_.best_before) {
        summon_ghost(client.kept<BestHeats>().file(heat), [&](const Value& recorded) {
            const auto& setup = recorded.as<hoops::Setup>();
            return hoops::Heat{setup.challenge, setup.seed} == heat;
        });
    }
    source().on_tick = [this, others = std::move(source().on_tick)](const match::Tick& tick) {
        others(tick);
        if (rules().finished(tick.state)) keep_run(tick.number);
    };
}

void ChallengeScreen::run(float delta_s) {
    MatchScreen::run(delta_s);
    if (client().pressed(hoops::retry_binding)) rematch();
    if (source().finished()) over_s_ += delta_s;
    if (is_open() && over_s_ >= results_after_s)
        show_results(std::make_unique<ChallengeResults>(client(), *this));
}

void ChallengeScreen::keep_run(int ticks) {
    result_.score = live().match().state().as<hoops::State>().score[0];
    client().kept<Careers>().record(played_heat(heat_, result_.score, ticks));
    enter_run(client(), board_of(heat_), recording());
    try {
        client().kept<BestHeats>().offer(heat_, recording());
    } catch (const Error& error) {
        client().notify(fmt::format("This run is not kept: {}", error.what()));
    }
}

void ChallengeScreen::draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {
    constexpr float above_dash_meter = 70;
    draw_retry_hint(hoops::retry_binding, "Retry", above_dash_meter);
}

void ChallengeScreen::draw_controls_card(Vec2 centre) {
    const input::Device device = client().menu_input.device;
    hoops::draw_challenge_card(client().canvas, centre - hoops::controls_card_size * 0.5F, heat_.challenge,
                               hoops::Prompts(device, client().settings.keymap),
                               input::prompt(client().bound(hoops::retry_binding), device));
}

void ChallengeScreen::rematch() {
    replace_with([this] { return std::make_unique<ChallengeScreen>(client(), heat_); });
}

}  // namespace recess::app
