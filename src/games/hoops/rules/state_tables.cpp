#include "core/vector_traits.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess {

static void describe(schema::Table<Random>& t) {
    t.add("counter", &Random::counter);
}

}  // namespace recess

namespace recess::hoops {
namespace {

// A body's rounding is corrected every tick by whoever steers it, so a millimetre will do. The ball's adds up
// over a whole flight and decides baskets: at these steps a solved three lands within a centimetre of where
// it was meant to.
constexpr schema::Spec body_position{.min = -64, .max = 64, .precision = 0x1p-10};
constexpr schema::Spec body_velocity{.min = -64, .max = 64, .precision = 0x1p-8};
constexpr schema::Spec ball_position{.min = -256, .max = 256, .precision = 0x1p-13};
constexpr schema::Spec ball_velocity{.min = -64, .max = 64, .precision = 0x1p-13};
constexpr schema::Spec ball_spin{.min = -256, .max = 256, .precision = 0x1p-6};
constexpr schema::Spec stick{.min = -1, .max = 1, .precision = 0x1p-5};
constexpr schema::Spec arc_offset{.min = -8, .max = 8, .precision = 0x1p-7};
constexpr double view_step = 0x1p-10;  // Two thirds of a pixel at 720 lines.

constexpr schema::Spec timer{.min = 0, .max = 600 * tick_rate};
constexpr schema::Spec tally{.min = 0, .max = 1 << 30};
constexpr schema::Spec run_count{.min = 0, .max = 1 << 20};
constexpr schema::Spec ball_worth{.min = 0, .max = 3};
constexpr schema::Spec any_seat{.min = nobody, .max = max_players - 1};

}  // namespace

static void describe(schema::Table<Input>& t) {
    t.add("move_right", &Input::move_right, stick);
    t.add("move_forward", &Input::move_forward, stick);
    t.add("yaw", &Input::yaw, {.min = -4, .max = 4, .precision = view_step, .blend = schema::Blend::angle});
    t.add("pitch", &Input::pitch, {.min = -1.5625, .max = 1.5625, .precision = view_step});
    t.add("arc_right", &Input::arc_right, arc_offset);
    t.add("arc_long", &Input::arc_long, arc_offset);
    t.add("jump", &Input::jump);
    t.add("dash", &Input::dash);
    t.add("aim", &Input::aim);
    t.add("charge", &Input::charge);
    t.add("pass", &Input::pass);
}

static void describe(schema::Names<Grip>& names) {
    names.add("none", Grip::none);
    names.add("dribble", Grip::dribble);
    names.add("aim", Grip::aim);
    names.add("pass", Grip::pass);
    names.add("dunk", Grip::dunk);
}

static void describe(schema::Table<Statistics>& t) {
    t.add("points", &Statistics::points, tally);
    t.add("shots", &Statistics::shots, tally);
    t.add("made", &Statistics::made, tally);
    t.add("threes", &Statistics::threes, tally);
    t.add("dunks", &Statistics::dunks, tally);
    t.add("assists", &Statistics::assists, tally);
    t.add("steals", &Statistics::steals, tally);
    t.add("blocks", &Statistics::blocks, tally);
    t.add("rebounds", &Statistics::rebounds, tally);
    t.add("knockdowns", &Statistics::knockdowns, tally);
}

static void describe(schema::Table<Player>& t) {
    t.add("position", &Player::position, body_position);
    t.add("velocity", &Player::velocity, body_velocity);
    t.add("takeoff", &Player::takeoff,
          {.min = -64, .max = 64, .precision = body_position.precision, .blend = schema::Blend::hold});
    t.add("input", &Player::input);
    t.add("grounded", &Player::grounded);
    t.add("grip", &Player::grip);
    t.add("jump_ticks", &Player::jump_ticks, timer);
    t.add("charge_ticks", &Player::charge_ticks, timer);
    t.add("dunk_ticks", &Player::dunk_ticks, timer);
    t.add("dashes", &Player::dashes, {.min = 0, .max = 6});
    t.add("refill_ticks", &Player::refill_ticks, timer);
    t.add("dash_ticks", &Player::dash_ticks, timer);
    t.add("down_ticks", &Player::down_ticks, timer);
    t.add("face_down", &Player::face_down);
    t.add("immune_ticks", &Player::immune_ticks, timer);
    t.add("no_catch_ticks", &Player::no_catch_ticks, timer);
    t.add("call_ticks", &Player::call_ticks, timer);
    t.add("pit_ticks", &Player::pit_ticks, timer);
    t.add("random", &Player::random);
    t.add("statistics", &Player::statistics);
}

static void describe(schema::Names<Flight>& names) {
    names.add("held", Flight::held);
    names.add("toss", Flight::toss);
    names.add("shot", Flight::shot);
    names.add("dunk", Flight::dunk);
    names.add("pass", Flight::pass);
    names.add("lob", Flight::lob);
    names.add("rebound", Flight::rebound);
    names.add("spill", Flight::spill);
    names.add("loose", Flight::loose);
    names.add("dead", Flight::dead);
    names.add("returning", Flight::returning);
}

static void describe(schema::Table<Ball>& t) {
    schema::Spec position = ball_position;
    position.teleport = 1;  // A challenge hands out the next ball while the last is in the air.
    t.add("position", &Ball::position, position);
    t.add("velocity", &Ball::velocity, ball_velocity);
    t.add("spin", &Ball::spin, ball_spin);
    t.add("flight", &Ball::flight);
    t.add("holder", &Ball::holder, any_seat);
    t.add("last_touch", &Ball::last_touch, any_seat);
    t.add("receiver", &Ball::receiver, any_seat);
    t.add("dribble_ticks", &Ball::dribble_ticks, timer);
    t.add("still_ticks", &Ball::still_ticks, timer);
    t.add("from_below", &Ball::from_below);
}

static void describe(schema::Table<Attempt>& t) {
    t.add("player", &Attempt::player, any_seat);
    t.add("shot", &Attempt::shot, tally);
    t.add("points", &Attempt::points, {.min = 0, .max = 3});
    t.add("clean", &Attempt::clean);
}

static void describe(schema::Table<Assist>& t) {
    t.add("player", &Assist::player, any_seat);
    t.add("tick", &Assist::tick, tally);
    t.add("alley_oop", &Assist::alley_oop);
}

static void describe(schema::Table<Shell>& t) {
    t.add("target", &Shell::target,
          {.min = -64, .max = 64, .precision = body_position.precision, .blend = schema::Blend::hold});
    t.add("ticks", &Shell::ticks, timer);
}

static void describe(schema::Table<Spare>& t) {
    t.add("number", &Spare::number, {.min = 0, .max = tally.max, .blend = schema::Blend::id});
    t.add("worth", &Spare::worth, ball_worth);
    t.add("ticks", &Spare::ticks, timer);
    t.add("ball", &Spare::ball);
    t.add("attempt", &Spare::attempt);
}

static void describe(schema::Table<Target>& t) {
    t.add("position", &Target::position, body_position);
    t.add("down_ticks", &Target::down_ticks, timer);
    t.add("golden", &Target::golden);
}

static void describe(schema::Table<Run>& t) {
    t.add("challenge", &Run::challenge);
    t.add("taken", &Run::taken, run_count);
    t.add("worth", &Run::worth, ball_worth);
    t.add("ticks", &Run::ticks, tally);
    t.add("hits", &Run::hits, run_count);
    t.add("misses", &Run::misses, run_count);
    t.add("streak", &Run::streak, run_count);
    t.add("best_streak", &Run::best_streak, run_count);
    t.add("spares", &Run::spares);
    t.add("targets", &Run::targets);
}

static void describe(schema::Names<Phase>& names) {
    names.add("countdown", Phase::countdown);
    names.add("live", Phase::live);
    names.add("stoppage", Phase::stoppage);
    names.add("restart", Phase::restart);
    names.add("over", Phase::over);
}

static void describe(schema::Table<State>& t) {
    t.add("tick", &State::tick, tally);
    t.add("phase", &State::phase);
    t.add("phase_ticks", &State::phase_ticks, timer);
    t.add("clock_ticks", &State::clock_ticks, tally);
    t.add("shot_clock_ticks", &State::shot_clock_ticks, timer);
    t.add("shot_clock_running", &State::shot_clock_running);
    t.add("overtime", &State::overtime);
    t.add("possession", &State::possession, {.min = nobody, .max = max_teams - 1});
    t.add("score", &State::score, tally);
    t.add("shots", &State::shots, tally);
    t.add("resets", &State::resets, {.min = 0, .max = tally.max, .blend = schema::Blend::cut});
    t.add("play_ticks", &State::play_ticks, tally);
    t.add("wind", &State::wind, body_velocity);
    t.add("slides", &State::slides, ball_position);
    t.add("shells", &State::shells);
    t.add("ball", &State::ball);
    t.add("attempt", &State::attempt);
    t.add("assist", &State::assist);
    t.add("players", &State::players);
    t.add("run", &State::run);
}

schema::Schema input_schema() {
    return schema::of<Input>();
}

schema::Schema state_schema() {
    return schema::of<State>();
}

}  // namespace recess::hoops
