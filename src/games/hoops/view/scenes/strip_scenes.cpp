#include "games/hoops/view/scenes/strip_scenes.hpp"

#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/controls/aiming.hpp"
#include "games/hoops/view/scenes/strip.hpp"
#include "view/animation/fall.hpp"

namespace recess::hoops {
namespace {

namespace script {

constexpr int actor = Strip::actor;
constexpr int mate = Strip::mate;
constexpr int rival = Strip::rival;

void idle(Strip& strip) {
    strip.film(8, 2.5F);
}

/// One whole stride at full speed.
template <int Right, int Forward>
void run(Strip& strip) {
    strip.stand(actor, {-4.0F * Right, 0, -2 + 5.0F * Forward});
    strip.keys().move_right = Right;
    strip.keys().move_forward = Forward;
    strip.run(0.6F);
    strip.film(8, Forward > 0 ? 0.06F : 0.05F);
}

void start_and_stop(Strip& strip) {
    strip.run(0.3F);
    strip.keys().move_forward = 1;
    strip.film(3, 0.08F);
    strip.run(0.4F);
    strip.keys().move_forward = 0;
    strip.film(5, 0.09F);
}

template <int Forward>
void dribble(Strip& strip) {
    strip.stand(actor, {0, 0, -2 + 5.0F * Forward});
    strip.hand_ball_to(actor);
    strip.keys().move_forward = Forward;
    const float cycle_s = strip.setup().tuning.handling.dribble_s;
    strip.run(0.875F * cycle_s);
    strip.film(8, cycle_s / 8);
}

void crossover(Strip& strip) {
    strip.hand_ball_to(actor);
    const float cycle_s = strip.setup().tuning.handling.dribble_s;
    strip.run(1.85F * cycle_s);
    strip.film(8, cycle_s / 6);
}

void look_down(Strip& strip) {
    strip.hand_ball_to(actor);
    for (int picture = 0; picture < 8; ++picture) {
        strip.keys().pitch = radians(std::max(-18.0F * static_cast<float>(picture + 1), -85.0F));
        strip.keys().move_forward = picture < 5 ? 0 : 0.7F;
        strip.film(1, 0.28F);
    }
}

void guard(Strip& strip) {
    strip.stand(rival, {-1.6F, 0, -4.6F}, true);
    strip.hand_ball_to(rival);
    strip.film(4, 0.25F);
    strip.keys().move_right = -0.5F;
    strip.film(4, 0.12F);
}

void leap(Strip& strip) {
    strip.keys().jump = true;
    strip.run(strip.setup().tuning.jump.charge_s);
    strip.keys().jump = false;
}

void jump_charge(Strip& strip) {
    strip.film(1, 0.3F);
    strip.keys().jump = true;
    strip.film(4, 0.08F);
    strip.keys().jump = false;
    strip.film(3, 0.05F);
}

void air(Strip& strip) {
    strip.stand(actor, {0, 0, 4});
    strip.keys().move_forward = 1;
    strip.run(0.3F);
    leap(strip);
    strip.film(8, 0.11F);
}

void land(Strip& strip) {
    leap(strip);
    strip.run_until([&] { return strip.player().velocity.y < 0 && strip.player().position.y < 0.75F; });
    strip.film(8, 0.06F);
}

void dash(Strip& strip) {
    strip.stand(actor, {0, 0, 2});
    strip.film(1, 0.3F);
    strip.keys().dash = true;
    strip.film(3, 0.055F);
    strip.film(4, 0.13F);
}

void face_hoop(Strip& strip, float z = -6) {
    strip.stand(actor, {0, 0, z});
    strip.hand_ball_to(actor);
    strip.keys().pitch = hoop_look(strip.setup(), strip.state(), actor).pitch;
}

void aim(Strip& strip) {
    face_hoop(strip);
    strip.film(1, 0.5F);
    strip.keys().aim = true;
    strip.film(3, 0.08F);
    strip.keys().charge = true;
    strip.film(4, 0.14F);
}

/// From the dribble to the release of a standing shot, with room in front for a distant defender.
void telegraph(Strip& strip) {
    face_hoop(strip, -1);
    strip.film(1, 0.5F);
    strip.keys().charge = true;
    strip.film(3, 0.07F);
    strip.film(2, 0.2F);
    strip.keys().charge = false;
    strip.film(2, 0.1F);
}

/// From the gather to the landing, released at the top of the jump.
void shoot(Strip& strip) {
    face_hoop(strip);
    strip.run(0.4F);
    strip.keys().charge = strip.keys().jump = true;
    strip.film(1, 0.25F);
    strip.keys().jump = false;
    strip.film(2, 0.18F);
    strip.keys().charge = false;
    strip.film(2, 0.045F);
    strip.film(1, 0.12F);
    strip.film(2, 0.25F);
}

void pass(Strip& strip) {
    strip.stand(mate, {0, 0, -11}, true);
    strip.hand_ball_to(actor);
    strip.run(0.4F);
    strip.keys().pass = strip.keys().charge = true;
    strip.film(3, 0.13F);
    strip.keys().charge = false;
    strip.film(2, 0.04F);
    strip.keys().pass = false;
    strip.film(3, 0.12F);
}

void catch_pass(Strip& strip) {
    strip.stand(mate, {-1, 0, -11}, true);
    strip.hand_ball_to(mate);
    strip.input(mate).pass = strip.input(mate).charge = true;
    strip.run(0.25F);
    strip.input(mate).charge = false;
    strip.film(2, 0.16F);
    strip.run_until([&] { return strip.state().ball.holder == actor; });
    strip.film(1, tick_s);
    strip.film(5, 0.07F);
}

template <int Variant>
void dunk(Strip& strip) {
    constexpr float take_off_m = 3.4F;
    face_hoop(strip);
    strip.state().shots = Variant;
    strip.keys().move_forward = 1;
    strip.keys().jump = true;
    strip.run_until([&] { return shot_distance(strip.setup(), strip.state(), actor) < take_off_m; });
    strip.keys().jump = false;
    strip.keys().pitch = radians(8);
    strip.film(1, 0.1F);
    strip.run_until([&] { return can_dunk(strip.setup(), strip.state(), actor); });
    strip.keys().charge = true;
    strip.keys().move_forward = 0;
    strip.film(4, strip.setup().tuning.dunk.duration_s / 4);
    strip.film(3, 0.14F);
}

void block(Strip& strip) {
    strip.stand(actor, {0, 0, 6.2F});
    strip.stand(rival, {0, 0, 4.8F}, true);
    strip.hand_ball_to(rival);
    strip.input(rival).charge = strip.keys().jump = true;
    strip.film(1, 0.4F);
    strip.keys().jump = false;
    strip.film(2, 0.06F);
    strip.input(rival).charge = false;
    strip.film(3, 0.07F);
    strip.film(2, 0.17F);
}

/// The actor and a rival run into each other, and keep pushing.
void bump(Strip& strip) {
    strip.stand(rival, {0, 0, -7}, true);
    strip.hand_ball_to(actor);
    strip.keys().move_forward = strip.input(rival).move_forward = 1;
    strip.run(0.25F);
    strip.film(8, 0.06F);
}

void knock_down(Strip& strip, view::Fall way) {
    strip.stand(actor, {0, 0, -5});
    strip.stand(rival, {0, 0, way == view::Fall::forward ? -2.2F : -7.8F}, true);
    strip.hand_ball_to(actor);
    strip.run(0.3F);
    strip.input(rival).dash = true;
    strip.run_until([&] { return strip.player().down_ticks > 0; });
    strip.input(rival).move_right = 1;
}

template <view::Fall Way>
void fall(Strip& strip) {
    knock_down(strip, Way);
    strip.film(1, 0.03F);
    strip.film(7, 0.08F);
}

template <view::Fall Way>
void get_up(Strip& strip) {
    knock_down(strip, Way);
    strip.run(0.5F);
    strip.film(8, 0.1F);
}

template <view::Fall Way>
void fall_and_get_up(Strip& strip) {
    knock_down(strip, Way);
    strip.film(8, 0.15F);
}

/// After a basket by `Scorer`. The count of shots picks among the ways to take it.
template <int Scorer, int Variant>
void react(Strip& strip) {
    strip.state().shots = Variant;
    strip.state().phase = Phase::stoppage;
    strip.state().phase_ticks = to_ticks(strip.setup().tuning.match.celebration_s);
    strip.announce(Basket{.team = team_of(strip.setup(), Scorer), .points = 2, .player = Scorer});
    strip.run(0.2F);
    strip.film(8, Scorer == mate ? 0.06F : 0.17F);
}

}  // namespace script

template <void (*Script)(Strip&), StripAngle From, int Look>
view::Take filmed(const Rules& rules) {
    Strip strip(rules);
    Script(strip);
    return strip.developed(From, Look);
}

/// A bot's last moments before it lets a shot go, where one act treads on another.
view::Take from_play(const Rules& rules) {
    view::Take take = from_bot_match(
        rules,
        [](const State& state) {
            return state.ball.flight == Flight::shot && state.attempt.player == script::actor;
        },
        0.3F);
    std::vector<std::size_t> pictured;
    for (int left = 7; left >= 0; --left) {
        pictured.push_back(take.ticks.size() - 1 - static_cast<std::size_t>(left * to_ticks(0.25F)));
    }
    return as_strip(std::move(take), pictured, script::actor, StripAngle::side);
}

enum Cast : std::uint8_t { dex, juno, mira, tank, kai, ollie, zuri, pip };
using enum StripAngle;
using enum view::Fall;

constexpr auto all_strips = std::to_array<view::Scene>({
    {"strip-idle", filmed<script::idle, front, dex>},
    {"strip-run", filmed<script::run<0, 1>, side, juno>},
    {"strip-run-sideways", filmed<script::run<1, 0>, front, kai>},
    {"strip-run-backward", filmed<script::run<0, -1>, side, ollie>},
    {"strip-start-stop", filmed<script::start_and_stop, side, zuri>},
    {"strip-dribble", filmed<script::dribble<0>, front, dex>},
    {"strip-dribble-run", filmed<script::dribble<1>, side, mira>},
    {"strip-crossover", filmed<script::crossover, front, zuri>},
    {"strip-guard", filmed<script::guard, front, tank>},
    {"strip-jump-charge", filmed<script::jump_charge, side, kai>},
    {"strip-air", filmed<script::air, side, juno>},
    {"strip-land", filmed<script::land, front, tank>},
    {"strip-dash", filmed<script::dash, side, ollie>},
    {"strip-aim", filmed<script::aim, front, zuri>},
    {"strip-shoot", filmed<script::shoot, side, kai>},
    {"strip-shoot-at-10m", filmed<script::telegraph, far, kai>},
    {"strip-shoot-standing", filmed<script::telegraph, side, mira>},
    {"strip-pass", filmed<script::pass, side, mira>},
    {"strip-catch", filmed<script::catch_pass, side, pip>},
    {"strip-dunk", filmed<script::dunk<0>, side, dex>},
    {"strip-dunk-two-handed", filmed<script::dunk<1>, side, tank>},
    {"strip-dunk-windmill", filmed<script::dunk<2>, side, juno>},
    {"strip-block", filmed<script::block, side, zuri>},
    {"strip-bump", filmed<script::bump, side, kai>},
    {"strip-fall", filmed<script::fall<backward>, side, ollie>},
    {"strip-get-up", filmed<script::get_up<backward>, side, ollie>},
    {"strip-fall-forward", filmed<script::fall<forward>, side, mira>},
    {"strip-get-up-forward", filmed<script::get_up<forward>, side, mira>},
    {"strip-celebrate-disco", filmed<script::react<script::actor, 0>, front, dex>},
    {"strip-celebrate-aeroplane", filmed<script::react<script::actor, 1>, front, pip>},
    {"strip-celebrate-jump", filmed<script::react<script::actor, 2>, front, mira>},
    {"strip-celebrate-flex", filmed<script::react<script::actor, 3>, front, tank>},
    {"strip-celebrate-fist", filmed<script::react<script::actor, 4>, front, juno>},
    {"strip-celebrate-point", filmed<script::react<script::actor, 5>, front, zuri>},
    {"strip-applaud", filmed<script::react<script::mate, 0>, front, kai>},
    {"strip-sulk-slump", filmed<script::react<script::rival, 0>, front, tank>},
    {"strip-sulk-head", filmed<script::react<script::rival, 1>, front, ollie>},
    {"strip-sulk-hips", filmed<script::react<script::rival, 2>, front, juno>},
    {"strip-match", from_play},
    {"strip-inside-look-down", filmed<script::look_down, inside, dex>},
    {"strip-inside-run", filmed<script::run<0, 1>, inside, dex>},
    {"strip-inside-guard", filmed<script::guard, inside, dex>},
    {"strip-inside-air", filmed<script::air, inside, dex>},
    {"strip-inside-dash", filmed<script::dash, inside, dex>},
    {"strip-inside-dribble", filmed<script::dribble<1>, inside, dex>},
    {"strip-inside-aim", filmed<script::aim, inside, dex>},
    {"strip-inside-shoot", filmed<script::shoot, inside, dex>},
    {"strip-inside-pass", filmed<script::pass, inside, dex>},
    {"strip-inside-catch", filmed<script::catch_pass, inside, dex>},
    {"strip-inside-dunk", filmed<script::dunk<0>, inside, dex>},
    {"strip-inside-block", filmed<script::block, inside, dex>},
    {"strip-inside-fall", filmed<script::fall_and_get_up<backward>, inside, dex>},
    {"strip-inside-fall-forward", filmed<script::fall_and_get_up<forward>, inside, dex>},
    {"strip-inside-celebrate", filmed<script::react<script::actor, 0>, inside, dex>},
    {"strip-inside-applaud", filmed<script::react<script::mate, 0>, inside, dex>},
});

}  // namespace

std::span<const view::Scene> strip_scenes() {
    return all_strips;
}

}  // namespace recess::hoops
