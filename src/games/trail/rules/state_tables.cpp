#include "core/vector_traits.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

constexpr schema::Spec timer{.min = 0, .max = 60 * tick_rate};
constexpr schema::Spec tally{.min = 0, .max = 1 << 30};
constexpr schema::Spec a_platform{.min = 0, .max = max_platforms - 1};
constexpr schema::Spec a_seat{.min = 0, .max = max_seats - 1};

}  // namespace

static void describe(schema::Names<Move>& names) {
    names.add("forward", Move::forward);
    names.add("back", Move::back);
    names.add("left", Move::left);
    names.add("right", Move::right);
    names.add("none", Move::none);
}

static void describe(schema::Table<Input>& t) {
    t.add("held", &Input::held);
}

static void describe(schema::Names<Act>& names) {
    names.add("running", Act::running);
    names.add("falling", Act::falling);
    names.add("caught", Act::caught);
    names.add("finished", Act::finished);
}

static void describe(schema::Table<Press>& t) {
    t.add("move", &Press::move);
    t.add("left_ticks", &Press::left_ticks, timer);
}

static void describe(schema::Table<Statistics>& t) {
    t.add("hops", &Statistics::hops, tally);
    t.add("falls", &Statistics::falls, tally);
    t.add("caught", &Statistics::caught, tally);
}

static void describe(schema::Table<Racer>& t) {
    t.add("position", &Racer::position, anywhere);
    t.add("cell", &Racer::cell);
    t.add("from", &Racer::from);
    t.add("move", &Racer::move);
    t.add("hop_ticks", &Racer::hop_ticks, timer);
    t.add("float_ticks", &Racer::float_ticks, timer);
    t.add("act", &Racer::act);
    t.add("act_ticks", &Racer::act_ticks, timer);
    t.add("platform", &Racer::platform, a_platform);
    t.add("setbacks", &Racer::setbacks, {.min = 0, .max = 1 << 30, .blend = schema::Blend::cut});
    t.add("time_ticks", &Racer::time_ticks, tally);
    t.add("input", &Racer::input);
    t.add("presses", &Racer::presses);
    t.add("repeating", &Racer::repeating);
    t.add("held_ticks", &Racer::held_ticks, timer);
    t.add("statistics", &Racer::statistics);
}

static void describe(schema::Table<Enemy>& t) {
    t.add("cell", &Enemy::cell);
    t.add("next", &Enemy::next);
    t.add("step_tick", &Enemy::step_tick, tally);
}

static void describe(schema::Names<Phase>& names) {
    names.add("countdown", Phase::countdown);
    names.add("race", Phase::race);
    names.add("outro", Phase::outro);
    names.add("over", Phase::over);
}

static void describe(schema::Table<State>& t) {
    t.add("tick", &State::tick, tally);
    t.add("phase", &State::phase);
    t.add("phase_ticks", &State::phase_ticks, tally);
    t.add("clock_ticks", &State::clock_ticks, tally);
    t.add("deadline_ticks", &State::deadline_ticks, tally);
    t.add("winner", &State::winner, {.min = nobody, .max = max_seats - 1});
    t.add("random", &State::random);
    t.add("racers", &State::racers);
    t.add("enemies", &State::enemies);
}

static void describe(schema::Names<Medal>& names) {
    names.add("none", Medal::none);
    names.add("bronze", Medal::bronze);
    names.add("silver", Medal::silver);
    names.add("gold", Medal::gold);
}

static void describe(schema::Table<Fall>& t) {
    t.name("fall");
    t.add("racer", &Fall::racer, a_seat);
    t.add("position", &Fall::position, anywhere);
}

static void describe(schema::Table<Caught>& t) {
    t.name("caught");
    t.add("racer", &Caught::racer, a_seat);
    t.add("position", &Caught::position, anywhere);
}

static void describe(schema::Table<Finish>& t) {
    t.name("finish");
    t.add("racer", &Finish::racer, a_seat);
    t.add("rank", &Finish::rank, a_seat);
    t.add("time_ticks", &Finish::time_ticks, tally);
    t.add("medal", &Finish::medal);
}

static void describe(schema::Table<Hop>& t) {
    t.name("hop");
    t.add("racer", &Hop::racer, a_seat);
    t.add("move", &Hop::move);
}

static void describe(schema::Table<Land>& t) {
    t.name("land");
    t.add("racer", &Land::racer, a_seat);
}

static void describe(schema::Table<Bump>& t) {
    t.name("bump");
    t.add("racer", &Bump::racer, a_seat);
    t.add("move", &Bump::move);
}

static void describe(schema::Table<Checkpoint>& t) {
    t.name("checkpoint");
    t.add("racer", &Checkpoint::racer, a_seat);
    t.add("platform", &Checkpoint::platform, a_platform);
}

static void describe(schema::Table<Respawn>& t) {
    t.name("respawn");
    t.add("racer", &Respawn::racer, a_seat);
}

static void describe(schema::Table<Count>& t) {
    t.name("count");
    t.add("left", &Count::left, {.min = 0, .max = 3});
}

static void describe(schema::Table<TimeUp>& t) {
    t.name("time_up");
}

schema::Schema input_schema() {
    return schema::of<Input>();
}

schema::Schema state_schema() {
    return schema::of<State>();
}

schema::Schema event_schema() {
    return schema::of<Event>();
}

}  // namespace recess::trail
