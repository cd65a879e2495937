// The ranges here are what a data file may ask for: wide, but never so wide that a match could not be played
// out.

#include "core/vector_traits.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::physics {

static void describe(schema::Table<BallShape>& t) {
    t.add("radius", &BallShape::radius, {.min = 0.05, .max = 0.25});
    t.add("mass", &BallShape::mass, {.min = 0.3, .max = 10});
    t.add("inertia", &BallShape::inertia, {.min = 0.1, .max = 1});
    t.add("drag", &BallShape::drag, {.min = 0, .max = 1});
    t.add("lift", &BallShape::lift, {.min = 0, .max = 1});
}

static void describe(schema::Table<Material>& t) {
    t.add("restitution", &Material::restitution, {.min = 0, .max = 0.95});
    t.add("friction", &Material::friction, {.min = 0, .max = 2});
}

}  // namespace recess::physics

namespace recess::hoops {

static void describe(schema::Names<Scenery>& names) {
    names.add("park", Scenery::park);
    names.add("rooftop", Scenery::rooftop);
    names.add("moon", Scenery::moon);
}

static void describe(schema::Names<Daylight>& names) {
    names.add("usual", Daylight::usual);
    names.add("morning", Daylight::morning);
    names.add("noon", Daylight::noon);
    names.add("afternoon", Daylight::afternoon);
    names.add("sunset", Daylight::sunset);
    names.add("night", Daylight::night);
}

static void describe(schema::Table<Lines>& t) {
    t.add("length", &Lines::length, {.min = 12, .max = 60});
    t.add("width", &Lines::width, {.min = 8, .max = 40});
    t.add("three_point_radius", &Lines::three_point_radius, {.min = 2, .max = 20});
    t.add("three_point_corner", &Lines::three_point_corner, {.min = 2, .max = 20});
    t.add("key_length", &Lines::key_length, {.min = 1, .max = 15});
    t.add("key_width", &Lines::key_width, {.min = 1, .max = 15});
    t.add("circle_radius", &Lines::circle_radius, {.min = 0.5, .max = 6});
}

static void describe(schema::Table<Cage>& t) {
    t.add("length", &Cage::length, {.min = 12, .max = 70});
    t.add("width", &Cage::width, {.min = 8, .max = 50});
    t.add("height", &Cage::height, {.min = 2, .max = 12});
}

static void describe(schema::Table<BasketShape>& t) {
    t.add("ring_height", &BasketShape::ring_height, {.min = 2.5, .max = 5});
    t.add("ring_radius", &BasketShape::ring_radius, {.min = 0.1, .max = 0.8});
    t.add("tube_radius", &BasketShape::tube_radius, {.min = 0.005, .max = 0.06});
    t.add("ring_from_end", &BasketShape::ring_from_end, {.min = 0.5, .max = 6});
    t.add("board_gap", &BasketShape::board_gap, {.min = 0.05, .max = 1});
    t.add("board_width", &BasketShape::board_width, {.min = 0.5, .max = 5});
    t.add("board_height", &BasketShape::board_height, {.min = 0.5, .max = 3});
    t.add("board_bottom", &BasketShape::board_bottom, {.min = 2.2, .max = 5});
    t.add("board_thickness", &BasketShape::board_thickness, {.min = 0.02, .max = 0.4});
    t.add("pole_setback", &BasketShape::pole_setback, {.min = 0.5, .max = 5});
    t.add("pole_radius", &BasketShape::pole_radius, {.min = 0.04, .max = 0.5});
}

static void describe(schema::Table<PlacedProp>& t) {
    t.add("file", &PlacedProp::file);
    t.add("position", &PlacedProp::position, {.min = -100, .max = 100});
    t.add("turn", &PlacedProp::turn, {.min = -360, .max = 360});
    t.add("scale", &PlacedProp::scale, {.min = 0.001, .max = 100});
}

static void describe(schema::Table<PlacedHoop>& t) {
    t.add("shift", &PlacedHoop::shift, {.min = -20, .max = 20});
    t.add("travel", &PlacedHoop::travel, {.min = 0, .max = 10});
    t.add("period_s", &PlacedHoop::period_s, {.min = 3, .max = 120});
}

static void describe(schema::Table<Spawn>& t) {
    t.add("toss", &Spawn::toss, {.min = -40, .max = 40});
    t.add("attack", &Spawn::attack, {.min = -40, .max = 40});
    t.add("defence", &Spawn::defence, {.min = -40, .max = 40});
}

static void describe(schema::Table<Wind>& t) {
    t.add("toward", &Wind::toward, {.min = -360, .max = 360});
    t.add("veer", &Wind::veer, {.min = 0, .max = 180});
    t.add("min_speed", &Wind::min_speed, {.min = 0, .max = 10});
    t.add("max_speed", &Wind::max_speed, {.min = 0, .max = 10});
}

static void describe(schema::Table<Trampoline>& t) {
    t.add("position", &Trampoline::position, {.min = -40, .max = 40});
    t.add("radius", &Trampoline::radius, {.min = 0.4, .max = 3});
    t.add("speed", &Trampoline::speed, {.min = 2, .max = 14});
}

static void describe(schema::Table<Beat>& t) {
    t.add("first_s", &Beat::first_s, {.min = 1, .max = 120});
    t.add("every_s", &Beat::every_s, {.min = 2, .max = 120});
}

static void describe(schema::Table<Trapdoor>& t) {
    t.add("position", &Trapdoor::position, {.min = -40, .max = 40});
    t.add("size", &Trapdoor::size, {.min = 1.2, .max = 6});
    t.add("opens", &Trapdoor::opens);
    t.add("open_s", &Trapdoor::open_s, {.min = 0.5, .max = 60});
}

static void describe(schema::Table<Cannon>& t) {
    t.add("position", &Cannon::position, {.min = -40, .max = 40});
    t.add("fires", &Cannon::fires);
    t.add("flight_s", &Cannon::flight_s, {.min = 0.6, .max = 4});
    t.add("blast_radius", &Cannon::blast_radius, {.min = 0.5, .max = 4});
}

static void describe(schema::Table<Court>& t) {
    t.add("name", &Court::name);
    t.add("scenery", &Court::scenery);
    t.add("light", &Court::light);
    t.add("gravity", &Court::gravity, {.min = 1, .max = 20});
    t.add("air_density", &Court::air_density, {.min = 0, .max = 2.5});
    t.add("lines", &Court::lines);
    t.add("cage", &Court::cage);
    t.add("basket", &Court::basket);
    t.add("props", &Court::props);
    t.add("hoops", &Court::hoops);
    t.add("spawns", &Court::spawns);
    t.add("winds", &Court::winds);
    t.add("trampolines", &Court::trampolines);
    t.add("trapdoors", &Court::trapdoors);
    t.add("cannons", &Court::cannons);
}

static void describe(schema::Table<MatchTuning>& t) {
    t.add("countdown_s", &MatchTuning::countdown_s, {.min = 0.1, .max = 10});
    t.add("celebration_s", &MatchTuning::celebration_s, {.min = 0.1, .max = 10});
    t.add("restart_s", &MatchTuning::restart_s, {.min = 0.1, .max = 10});
    t.add("turnover_s", &MatchTuning::turnover_s, {.min = 0.1, .max = 10});
    t.add("shot_clock_s", &MatchTuning::shot_clock_s, {.min = 3, .max = 99});
    t.add("overtime_s", &MatchTuning::overtime_s, {.min = 1, .max = 600});
    t.add("wedged_s", &MatchTuning::wedged_s, {.min = 0.5, .max = 10});
    t.add("return_s", &MatchTuning::return_s, {.min = 0.1, .max = 10});
    t.add("assist_s", &MatchTuning::assist_s, {.min = 0, .max = 30});
    t.add("toss_speed", &MatchTuning::toss_speed, {.min = 1, .max = 15});
}

static void describe(schema::Table<SurfaceTuning>& t) {
    t.add("floor", &SurfaceTuning::floor);
    t.add("ring", &SurfaceTuning::ring);
    t.add("board", &SurfaceTuning::board);
    t.add("pole", &SurfaceTuning::pole);
    t.add("fence", &SurfaceTuning::fence);
    t.add("rolling_resistance", &SurfaceTuning::rolling_resistance, {.min = 0, .max = 10});
    t.add("net_damping", &SurfaceTuning::net_damping, {.min = 0, .max = 120});
}

static void describe(schema::Table<BodyTuning>& t) {
    t.add("radius", &BodyTuning::radius, {.min = 0.2, .max = 0.7});
    t.add("height", &BodyTuning::height, {.min = 1.2, .max = 2.2});
    t.add("eye_height", &BodyTuning::eye_height, {.min = 1, .max = 2.1});
    t.add("reach_height", &BodyTuning::reach_height, {.min = 1.5, .max = 3});
}

static void describe(schema::Table<MoveTuning>& t) {
    t.add("run_speed", &MoveTuning::run_speed, {.min = 1, .max = 15});
    t.add("aim_speed", &MoveTuning::aim_speed, {.min = 0, .max = 15});
    t.add("acceleration", &MoveTuning::acceleration, {.min = 2, .max = 200});
    t.add("air_acceleration", &MoveTuning::air_acceleration, {.min = 0, .max = 200});
}

static void describe(schema::Table<JumpTuning>& t) {
    t.add("charge_s", &JumpTuning::charge_s, {.min = 0.02, .max = 3});
    t.add("min_height", &JumpTuning::min_height, {.min = 0.1, .max = 3});
    t.add("max_height", &JumpTuning::max_height, {.min = 0.1, .max = 3});
    t.add("max_speed", &JumpTuning::max_speed, {.min = 0, .max = 30});
    t.add("gravity_scale", &JumpTuning::gravity_scale, {.min = 0.5, .max = 4});
}

static void describe(schema::Table<DashTuning>& t) {
    t.add("count", &DashTuning::count, {.min = 0, .max = 6});
    t.add("speed", &DashTuning::speed, {.min = 1, .max = 30});
    t.add("duration_s", &DashTuning::duration_s, {.min = 0.02, .max = 2});
    t.add("refill_s", &DashTuning::refill_s, {.min = 0.1, .max = 60});
}

static void describe(schema::Table<KnockdownTuning>& t) {
    t.add("min_speed", &KnockdownTuning::min_speed, {.min = 1, .max = 60});
    t.add("throw_speed", &KnockdownTuning::throw_speed, {.min = 0, .max = 20});
    t.add("throw_lift", &KnockdownTuning::throw_lift, {.min = 0.5, .max = 10});
    t.add("spill_speed", &KnockdownTuning::spill_speed, {.min = 0, .max = 20});
    t.add("spill_lift", &KnockdownTuning::spill_lift, {.min = 0, .max = 10});
    t.add("slide_friction", &KnockdownTuning::slide_friction, {.min = 1, .max = 100});
    t.add("down_s", &KnockdownTuning::down_s, {.min = 0.2, .max = 10});
    t.add("immune_s", &KnockdownTuning::immune_s, {.min = 0, .max = 10});
}

static void describe(schema::Table<HandlingTuning>& t) {
    t.add("catch_reach", &HandlingTuning::catch_reach, {.min = 0.4, .max = 3});
    t.add("intercept_reach", &HandlingTuning::intercept_reach, {.min = 0, .max = 3});
    t.add("recatch_s", &HandlingTuning::recatch_s, {.min = 0.1, .max = 5});
    t.add("dribble_s", &HandlingTuning::dribble_s, {.min = 0.1, .max = 2});
    t.add("dribble_height", &HandlingTuning::dribble_height, {.min = 0.3, .max = 1.5});
    t.add("carry_ahead", &HandlingTuning::carry_ahead, {.min = 0, .max = 1});
    t.add("carry_aside", &HandlingTuning::carry_aside, {.min = -1, .max = 1});
    t.add("call_s", &HandlingTuning::call_s, {.min = 0.1, .max = 10});
}

static void describe(schema::Table<PowerTuning>& t) {
    t.add("charge_s", &PowerTuning::charge_s, {.min = 0.2, .max = 5});
    t.add("green_near", &PowerTuning::green_near, {.min = 0.1, .max = 1});
    t.add("green_far", &PowerTuning::green_far, {.min = 0.1, .max = 1});
    t.add("green_half_width", &PowerTuning::green_half_width, {.min = 0.005, .max = 0.5});
    t.add("falloff", &PowerTuning::falloff, {.min = 0.01, .max = 2});
}

static void describe(schema::Table<TimingTuning>& t) {
    t.add("standing", &TimingTuning::standing, {.min = 0, .max = 1});
    t.add("perfect_s", &TimingTuning::perfect_s, {.min = 0, .max = 1});
    t.add("early_s", &TimingTuning::early_s, {.min = 0.01, .max = 5});
    t.add("late_s", &TimingTuning::late_s, {.min = 0.01, .max = 5});
}

static void describe(schema::Table<AimTuning>& t) {
    t.add("perfect", &AimTuning::perfect, {.min = 0, .max = 5});
    t.add("good", &AimTuning::good, {.min = 0.01, .max = 5});
    t.add("near", &AimTuning::near, {.min = 0.02, .max = 7});
    t.add("max_offset", &AimTuning::max_offset, {.min = 0.5, .max = 7});
}

static void describe(schema::Table<ErrorTier>& t) {
    t.add("quality", &ErrorTier::quality, {.min = 0, .max = 1});
    t.add("error", &ErrorTier::error, {.min = 0, .max = 5});
}

static void describe(schema::Table<ShotTuning>& t) {
    t.add("easy_distance", &ShotTuning::easy_distance, {.min = 0, .max = 30});
    t.add("hopeless_distance", &ShotTuning::hopeless_distance, {.min = 1, .max = 80});
    t.add("clutch_sum", &ShotTuning::clutch_sum, {.min = 0, .max = 3});
    t.add("clutch_distance_score", &ShotTuning::clutch_distance_score, {.min = 0, .max = 1});
    t.add("release_height", &ShotTuning::release_height, {.min = 1, .max = 3});
    t.add("release_ahead", &ShotTuning::release_ahead, {.min = 0, .max = 1});
    t.add("worst_entry_deg", &ShotTuning::worst_entry_deg, {.min = 25, .max = 70});
    t.add("best_entry_deg", &ShotTuning::best_entry_deg, {.min = 25, .max = 70});
    t.add("backspin_hz", &ShotTuning::backspin_hz, {.min = 0, .max = 5});
    t.add("power", &ShotTuning::power);
    t.add("timing", &ShotTuning::timing);
    t.add("aim", &ShotTuning::aim);
    t.add("tiers", &ShotTuning::tiers);
}

static void describe(schema::Table<PassTuning>& t) {
    t.add("charge_s", &PassTuning::charge_s, {.min = 0.02, .max = 5});
    t.add("min_speed", &PassTuning::min_speed, {.min = 4, .max = 40});
    t.add("max_speed", &PassTuning::max_speed, {.min = 4, .max = 40});
    t.add("height", &PassTuning::height, {.min = 0.5, .max = 2});
    t.add("help_deg", &PassTuning::help_deg, {.min = 0, .max = 90});
    t.add("lob_range", &PassTuning::lob_range, {.min = 0, .max = 20});
    t.add("lob_s", &PassTuning::lob_s, {.min = 0.3, .max = 3});
}

static void describe(schema::Table<DunkTuning>& t) {
    t.add("range", &DunkTuning::range, {.min = 0, .max = 5});
    t.add("stretch", &DunkTuning::stretch, {.min = 0, .max = 2});
    t.add("duration_s", &DunkTuning::duration_s, {.min = 0.1, .max = 2});
    t.add("slam_speed", &DunkTuning::slam_speed, {.min = 1, .max = 20});
}

static void describe(schema::Table<BlockTuning>& t) {
    t.add("reach", &BlockTuning::reach, {.min = 0, .max = 2});
    t.add("swat_speed", &BlockTuning::swat_speed, {.min = 0, .max = 30});
}

static void describe(schema::Table<HazardTuning>& t) {
    t.add("warning_s", &HazardTuning::warning_s, {.min = 0, .max = 5});
    t.add("pit_s", &HazardTuning::pit_s, {.min = 0, .max = 10});
    t.add("pit_depth", &HazardTuning::pit_depth, {.min = 0, .max = 1.4});
    t.add("eject_speed", &HazardTuning::eject_speed, {.min = 0, .max = 10});
    t.add("eject_lift", &HazardTuning::eject_lift, {.min = 0, .max = 10});
    t.add("ball_lift", &HazardTuning::ball_lift, {.min = 0, .max = 15});
}

static void describe(schema::Table<BotTuning>& t) {
    t.add("reaction_s", &BotTuning::reaction_s, {.min = 0.05, .max = 2});
    t.add("turn_speed", &BotTuning::turn_speed, {.min = 1, .max = 30});
    t.add("pace", &BotTuning::pace, {.min = 0.3, .max = 1});
    t.add("aim_error", &BotTuning::aim_error, {.min = 0, .max = 2});
    t.add("release_error_s", &BotTuning::release_error_s, {.min = 0, .max = 1});
    t.add("jump_error_s", &BotTuning::jump_error_s, {.min = 0, .max = 1});
    t.add("dash_error_deg", &BotTuning::dash_error_deg, {.min = 0, .max = 60});
    t.add("aggression", &BotTuning::aggression, {.min = 0, .max = 10});
    t.add("alertness", &BotTuning::alertness, {.min = 0, .max = 1});
}

static void describe(schema::Table<Tuning>& t) {
    t.add("match", &Tuning::match);
    t.add("ball", &Tuning::ball);
    t.add("surfaces", &Tuning::surfaces);
    t.add("body", &Tuning::body);
    t.add("move", &Tuning::move);
    t.add("jump", &Tuning::jump);
    t.add("dash", &Tuning::dash);
    t.add("knockdown", &Tuning::knockdown);
    t.add("handling", &Tuning::handling);
    t.add("shot", &Tuning::shot);
    t.add("pass", &Tuning::pass);
    t.add("dunk", &Tuning::dunk);
    t.add("block", &Tuning::block);
    t.add("hazards", &Tuning::hazards);
    t.add("rookie", &Tuning::rookie);
    t.add("pro", &Tuning::pro);
    t.add("legend", &Tuning::legend);
}

static void describe(schema::Names<Mode>& names) {
    names.add("match", Mode::match);
    names.add("practice", Mode::practice);
    names.add("solo", Mode::solo);
}

void describe(schema::Names<Challenge>& names) {
    names.add("none", Challenge::none);
    names.add("shooting", Challenge::shooting);
    names.add("passing", Challenge::passing);
    names.add("defending", Challenge::defending);
}

static void describe(schema::Table<Setup>& t) {
    t.add("seed", &Setup::seed);
    t.add("mode", &Setup::mode);
    t.add("teams", &Setup::teams, {.min = 2, .max = max_teams});
    t.add("team_size", &Setup::team_size, {.min = 1, .max = 3});
    t.add("match_ticks", &Setup::match_ticks, {.min = 1, .max = max_minutes * 60 * tick_rate});
    t.add("challenge", &Setup::challenge);
    t.add("key", &Setup::key);
    t.add("court", &Setup::court);
    t.add("tuning", &Setup::tuning);
    t.add("clubs", &Setup::clubs);
}

schema::Schema court_schema() {
    return schema::of<Court>();
}

schema::Schema tuning_schema() {
    return schema::of<Tuning>();
}

schema::Schema setup_schema() {
    return schema::of<Setup>();
}

}  // namespace recess::hoops
