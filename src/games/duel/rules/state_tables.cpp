#include "core/vector_traits.hpp"
#include "games/duel/rules/tables.hpp"

namespace recess::duel {
namespace {

constexpr schema::Spec place{.min = -16, .max = 16, .precision = 0x1p-12, .teleport = 1};
constexpr schema::Spec mark{.min = -16, .max = 16, .precision = 0x1p-10, .blend = schema::Blend::hold};
constexpr schema::Spec speed{.min = -256, .max = 256, .precision = 0x1p-10};
constexpr schema::Spec shape{.min = -8, .max = 8, .precision = 0x1p-10};
constexpr schema::Spec cycle{.min = 0, .max = 1, .precision = 0x1p-10, .blend = schema::Blend::hold};
// Damage is exact, so these have no precision.
constexpr schema::Spec bar{.min = 0, .max = full_bar, .blend = schema::Blend::hold};
constexpr schema::Spec harm{.min = 0, .max = 1e9, .blend = schema::Blend::hold};

constexpr schema::Spec cells{.min = -max_aim_cells, .max = max_aim_cells};
constexpr schema::Spec way{.min = -1, .max = 1};
constexpr schema::Spec timer{.min = 0, .max = 100 * tick_rate};
constexpr schema::Spec tally{.min = 0, .max = 1 << 30};
constexpr schema::Spec a_round{.min = 1, .max = 9};
constexpr schema::Spec a_seat{.min = 0, .max = 1};
constexpr schema::Spec a_seat_or_nobody{.min = nobody, .max = 1};

}  // namespace

static void describe(schema::Table<Input>& t) {
    t.add("walk", &Input::walk, way);
    t.add("jump", &Input::jump);
    t.add("crouch", &Input::crouch);
    t.add("block", &Input::block);
    t.add("attacks", &Input::attacks);
    t.add("aim_x", &Input::aim_x, cells);
    t.add("aim_y", &Input::aim_y, cells);
}

static void describe(schema::Table<Form>& t) {
    t.add("hips", &Form::hips, shape);
    t.add("hip_turn", &Form::hip_turn, shape);
    t.add("chest_turn", &Form::chest_turn, shape);
    t.add("hip_bow", &Form::hip_bow, shape);
    t.add("chest_bow", &Form::chest_bow, shape);
    t.add("nod", &Form::nod, shape);
    t.add("tips", &Form::tips, shape);
    t.add("flare", &Form::flare, shape);
}

static void describe(schema::Names<Act>& names) {
    names.add("free", Act::free);
    names.add("dash", Act::dash);
    names.add("strike", Act::strike);
    names.add("recoil", Act::recoil);
    names.add("hurt", Act::hurt);
    names.add("broken", Act::broken);
    names.add("down", Act::down);
    names.add("out", Act::out);
}

static void describe(schema::Names<Contact>& names) {
    names.add("none", Contact::none);
    names.add("blocked", Contact::blocked);
    names.add("hit", Contact::hit);
}

static void describe(schema::Names<Part>& names) {
    names.add("head", Part::head);
    names.add("neck", Part::neck);
    names.add("torso", Part::torso);
    names.add("upper_arm", Part::upper_arm);
    names.add("forearm", Part::forearm);
    names.add("hand", Part::hand);
    names.add("thigh", Part::thigh);
    names.add("shin", Part::shin);
    names.add("foot", Part::foot);
}

static void describe(schema::Table<Strike>& t) {
    t.add("move", &Strike::move, {.min = no_move, .max = max_moves - 1});
    t.add("target", &Strike::target, mark);
    t.add("linked", &Strike::linked);
    t.add("contact", &Strike::contact);
    t.add("window_ticks", &Strike::window_ticks, timer);
}

static void describe(schema::Table<Press>& t) {
    t.add("attack", &Press::attack);
    t.add("hold", &Press::hold);
    t.add("left_ticks", &Press::left_ticks, timer);
}

static void describe(schema::Table<Taps>& t) {
    t.add("way", &Taps::way, way);
    t.add("count", &Taps::count, {.min = 0, .max = 2});
    t.add("left_ticks", &Taps::left_ticks, timer);
}

static void describe(schema::Table<Statistics>& t) {
    t.add("strikes", &Statistics::strikes, tally);
    t.add("hits", &Statistics::hits, tally);
    t.add("head_hits", &Statistics::head_hits, tally);
    t.add("blocks", &Statistics::blocks, tally);
    t.add("best_combo", &Statistics::best_combo, tally);
    t.add("specials", &Statistics::specials, tally);
    t.add("damage", &Statistics::damage, harm);
}

static void describe(schema::Table<Fighter>& t) {
    t.add("position", &Fighter::position, place);
    t.add("velocity", &Fighter::velocity, speed);
    t.add("facing", &Fighter::facing, way);
    t.add("input", &Fighter::input);
    t.add("aim", &Fighter::aim, place);
    t.add("form", &Fighter::form);
    t.add("stride", &Fighter::stride, cycle);
    t.add("health", &Fighter::health, bar);
    t.add("guard", &Fighter::guard, bar);
    t.add("energy", &Fighter::energy, bar);
    t.add("rest_ticks", &Fighter::rest_ticks, timer);
    t.add("act", &Fighter::act);
    t.add("act_ticks", &Fighter::act_ticks, timer);
    t.add("act_length", &Fighter::act_length, timer);
    t.add("crouching", &Fighter::crouching);
    t.add("blocking", &Fighter::blocking);
    t.add("strike", &Fighter::strike);
    t.add("presses", &Fighter::presses);
    t.add("taps", &Fighter::taps);
    t.add("hurt_part", &Fighter::hurt_part);
    t.add("combo", &Fighter::combo, tally);
    t.add("combo_damage", &Fighter::combo_damage, harm);
    t.add("wins", &Fighter::wins, {.min = 0, .max = 3});
    t.add("statistics", &Fighter::statistics);
}

static void describe(schema::Names<Phase>& names) {
    names.add("intro", Phase::intro);
    names.add("fight", Phase::fight);
    names.add("outro", Phase::outro);
    names.add("over", Phase::over);
}

static void describe(schema::Table<State>& t) {
    t.add("tick", &State::tick, tally);
    t.add("phase", &State::phase);
    t.add("phase_ticks", &State::phase_ticks, tally);
    t.add("round", &State::round, a_round);
    t.add("clock_ticks", &State::clock_ticks, timer);
    t.add("pause_ticks", &State::pause_ticks, timer);
    t.add("replay_ticks", &State::replay_ticks, timer);
    t.add("round_winner", &State::round_winner, a_seat_or_nobody);
    t.add("fighters", &State::fighters);
}

static void describe(schema::Table<Hit>& t) {
    t.name("hit");
    t.add("attacker", &Hit::attacker, a_seat);
    t.add("move", &Hit::move);
    t.add("part", &Hit::part);
    t.add("blocked", &Hit::blocked);
    t.add("damage", &Hit::damage, harm);
    t.add("force", &Hit::force, harm);
    t.add("counter", &Hit::counter);
    t.add("special", &Hit::special);
    t.add("combo", &Hit::combo, tally);
    t.add("position", &Hit::position, mark);
}

static void describe(schema::Table<GuardBreak>& t) {
    t.name("guard_break");
    t.add("fighter", &GuardBreak::fighter, a_seat);
}

static void describe(schema::Table<RoundEnd>& t) {
    t.name("round_end");
    t.add("round", &RoundEnd::round, a_round);
    t.add("winner", &RoundEnd::winner, a_seat_or_nobody);
    t.add("knockout", &RoundEnd::knockout);
}

static void describe(schema::Table<Windup>& t) {
    t.name("windup");
    t.add("fighter", &Windup::fighter, a_seat);
    t.add("move", &Windup::move);
    t.add("special", &Windup::special);
}

static void describe(schema::Table<Swing>& t) {
    t.name("swing");
    t.add("fighter", &Swing::fighter, a_seat);
    t.add("value", &Swing::value, harm);
}

static void describe(schema::Table<Jump>& t) {
    t.name("jump");
    t.add("fighter", &Jump::fighter, a_seat);
}

static void describe(schema::Table<Land>& t) {
    t.name("land");
    t.add("fighter", &Land::fighter, a_seat);
    t.add("fallen", &Land::fallen);
}

static void describe(schema::Table<Dash>& t) {
    t.name("dash");
    t.add("fighter", &Dash::fighter, a_seat);
}

static void describe(schema::Table<RoundStart>& t) {
    t.name("round_start");
    t.add("round", &RoundStart::round, a_round);
}

static void describe(schema::Table<MatchOver>& t) {
    t.name("match_over");
    t.add("winner", &MatchOver::winner, a_seat_or_nobody);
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

}  // namespace recess::duel
