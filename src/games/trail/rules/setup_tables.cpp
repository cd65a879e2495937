#include "core/vector_traits.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

constexpr schema::Spec a_row{.min = 0, .max = max_rows - 1};
constexpr schema::Spec angle{.min = -4, .max = 4, .precision = 0x1p-12};
constexpr schema::Spec duration{.min = 0, .max = 1 << 28};
constexpr schema::Spec times_par{.min = 1, .max = 20};

}  // namespace

void describe(schema::Table<Cell>& table) {
    table.add("row", &Cell::row, a_row);
    table.add("lane", &Cell::lane, {.min = -road_half_width, .max = road_half_width});
    table.add("tier", &Cell::tier, {.min = -shaft_half_width, .max = shaft_half_width});
}

static void describe(schema::Names<Ground>& names) {
    names.add("platform", Ground::platform);
    names.add("road", Ground::road);
    names.add("shaft", Ground::shaft);
}

static void describe(schema::Table<Row>& t) {
    t.add("centre", &Row::centre, anywhere);
    t.add("yaw", &Row::yaw, angle);
    t.add("pitch", &Row::pitch, angle);
    t.add("ground", &Row::ground);
    t.add("half_width", &Row::half_width, {.min = 0, .max = road_half_width});
    t.add("platform", &Row::platform, {.min = 0, .max = max_platforms - 1});
    t.add("holes", &Row::holes, {.min = 0, .max = 2 * hole_bit(road_half_width, shaft_half_width) - 1});
}

static void describe(schema::Table<Level>& t) {
    t.add("rows", &Level::rows);
    t.add("platforms", &Level::platforms, a_row);
    t.add("enemies", &Level::enemies);
}

static void describe(schema::Table<RunTuning>& t) {
    t.add("countdown_s", &RunTuning::countdown_s, {.min = 0, .max = 10});
    t.add("limit_s", &RunTuning::limit_s, {.min = 1, .max = 3600});
    t.add("limit_per_row_s", &RunTuning::limit_per_row_s, {.min = 0, .max = 10});
    t.add("chase_s", &RunTuning::chase_s, {.min = 0, .max = 600});
    t.add("outro_s", &RunTuning::outro_s, {.min = 0, .max = 10});
}

// A step in a shaft must be over by the next row, so no hop takes longer than a float.
static void describe(schema::Table<CubeTuning>& t) {
    t.add("hop_s", &CubeTuning::hop_s, {.min = 0.05, .max = 0.25});
    t.add("float_s", &CubeTuning::float_s, {.min = 0.25, .max = 1});
    t.add("buffer_s", &CubeTuning::buffer_s, {.min = 0, .max = 1});
    t.add("repeat_s", &CubeTuning::repeat_s, {.min = 0, .max = 2});
    t.add("setback_s", &CubeTuning::setback_s, {.min = 0, .max = 5});
}

static void describe(schema::Table<EnemyTuning>& t) {
    t.add("period_s", &EnemyTuning::period_s, {.min = 0.25, .max = 10});
    t.add("unevenness_s", &EnemyTuning::unevenness_s, {.min = 0, .max = 5});
    t.add("hop_s", &EnemyTuning::hop_s, {.min = 0.05, .max = 1});
    t.add("reach", &EnemyTuning::reach, {.min = 0.1, .max = 0.9});
}

static void describe(schema::Table<MedalTuning>& t) {
    t.add("per_enemy_s", &MedalTuning::per_enemy_s, {.min = 0, .max = 5});
    t.add("gold", &MedalTuning::gold, times_par);
    t.add("silver", &MedalTuning::silver, times_par);
    t.add("bronze", &MedalTuning::bronze, times_par);
}

static void describe(schema::Table<BotTuning>& t) {
    t.add("pause_s", &BotTuning::pause_s, {.min = 0, .max = 1});
    t.add("turn_s", &BotTuning::turn_s, {.min = 0, .max = 1});
    t.add("reaction_s", &BotTuning::reaction_s, {.min = 0, .max = 1});
    t.add("slips", &BotTuning::slips, {.min = 0, .max = 1});
}

static void describe(schema::Table<Tuning>& t) {
    t.add("run", &Tuning::run);
    t.add("cube", &Tuning::cube);
    t.add("enemy", &Tuning::enemy);
    t.add("medals", &Tuning::medals);
    t.add("rookie", &Tuning::rookie);
    t.add("pro", &Tuning::pro);
    t.add("legend", &Tuning::legend);
}

static void describe(schema::Names<Mode>& names) {
    names.add("platforms", Mode::platforms);
    names.add("classic", Mode::classic);
}

static void describe(schema::Table<MedalTimes>& t) {
    t.add("gold", &MedalTimes::gold, duration);
    t.add("silver", &MedalTimes::silver, duration);
    t.add("bronze", &MedalTimes::bronze, duration);
}

static void describe(schema::Table<Setup>& t) {
    t.add("name", &Setup::name);
    t.add("seed", &Setup::seed);
    t.add("mode", &Setup::mode);
    t.add("racers", &Setup::racers, {.min = 1, .max = max_seats});
    t.add("limit_ticks", &Setup::limit_ticks, duration);
    t.add("key", &Setup::key);
    t.add("medals", &Setup::medals);
    t.add("tuning", &Setup::tuning);
    t.add("level", &Setup::level);
}

const schema::Schema& level_schema() {
    static const schema::Schema made = schema::of<Level>();
    return made;
}

schema::Schema tuning_schema() {
    return schema::of<Tuning>();
}

schema::Schema setup_schema() {
    return schema::of<Setup>();
}

}  // namespace recess::trail
