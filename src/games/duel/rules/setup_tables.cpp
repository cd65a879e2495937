#include "games/duel/rules/tables.hpp"

namespace recess::duel {

void describe(schema::Names<Attack>& names) {
    names.add("light_punch", Attack::light_punch);
    names.add("heavy_punch", Attack::heavy_punch);
    names.add("light_kick", Attack::light_kick);
    names.add("heavy_kick", Attack::heavy_kick);
}

void describe(schema::Names<Hold>& names) {
    names.add("none", Hold::none);
    names.add("forward", Hold::forward);
    names.add("back", Hold::back);
}

static void describe(schema::Names<Limb>& names) {
    names.add("lead_hand", lead_hand);
    names.add("rear_hand", rear_hand);
    names.add("lead_foot", lead_foot);
    names.add("rear_foot", rear_foot);
}

static void describe(schema::Names<Path>& names) {
    names.add("straight", Path::straight);
    names.add("hook", Path::hook);
    names.add("rising", Path::rising);
    names.add("falling", Path::falling);
}

static void describe(schema::Table<Move>& t) {
    t.add("name", &Move::name);
    t.add("inputs", &Move::inputs);
    t.add("hold", &Move::hold);
    t.add("special", &Move::special);
    t.add("limb", &Move::limb);
    t.add("path", &Move::path);
    t.add("value", &Move::value, {.min = 0, .max = 200});
    t.add("windup_s", &Move::windup_s, {.min = 0.25, .max = 3});
    t.add("swing_s", &Move::swing_s, {.min = 0.025, .max = 0.5});
    t.add("recover_s", &Move::recover_s, {.min = 0.05, .max = 2});
    t.add("stun_s", &Move::stun_s, {.min = 0, .max = 3});
    t.add("spine", &Move::spine, {.min = 0, .max = 1});
    t.add("lunge", &Move::lunge, {.min = 0, .max = 4});
    t.add("push", &Move::push, {.min = 0, .max = 12});
    t.add("launch", &Move::launch, {.min = 0, .max = 9});
}

static void describe(schema::Table<MoveFile>& t) {
    t.add("moves", &MoveFile::moves);
}

static void describe(schema::Table<MatchTuning>& t) {
    t.add("rounds_to_win", &MatchTuning::rounds_to_win, {.min = 1, .max = 3});
    t.add("max_rounds", &MatchTuning::max_rounds, {.min = 1, .max = 9});
    t.add("round_s", &MatchTuning::round_s, {.min = 1, .max = 99});
    t.add("intro_s", &MatchTuning::intro_s, {.min = 0, .max = 10});
    t.add("outro_s", &MatchTuning::outro_s, {.min = 0, .max = 10});
    t.add("replay_s", &MatchTuning::replay_s, {.min = 0, .max = 10});
    t.add("half_width", &MatchTuning::half_width, {.min = 2, .max = 4.5});
}

static void describe(schema::Table<MovementTuning>& t) {
    t.add("gravity", &MovementTuning::gravity, {.min = 10, .max = 60});
    t.add("forward_speed", &MovementTuning::forward_speed, {.min = 0.5, .max = 6});
    t.add("back_speed", &MovementTuning::back_speed, {.min = 0.5, .max = 6});
    t.add("acceleration", &MovementTuning::acceleration, {.min = 5, .max = 200});
    t.add("friction", &MovementTuning::friction, {.min = 2, .max = 100});
    t.add("jump_speed", &MovementTuning::jump_speed, {.min = 0, .max = 10});
    t.add("leap_speed", &MovementTuning::leap_speed, {.min = 0, .max = 8});
    t.add("dash_speed", &MovementTuning::dash_speed, {.min = 0, .max = 15});
    t.add("dash_s", &MovementTuning::dash_s, {.min = 0.05, .max = 1});
    t.add("double_tap_s", &MovementTuning::double_tap_s, {.min = 0.05, .max = 1});
    t.add("body_width", &MovementTuning::body_width, {.min = 0.4, .max = 1.2});
    t.add("body_height", &MovementTuning::body_height, {.min = 0.5, .max = 2});
}

static void describe(schema::Table<StrikeTuning>& t) {
    t.add("radius", &StrikeTuning::radius, {.min = 0.01, .max = 0.3});
    t.add("hold_s", &StrikeTuning::hold_s, {.min = 0.02, .max = 0.5});
    t.add("buffer_s", &StrikeTuning::buffer_s, {.min = 0.01, .max = 1});
    t.add("window_s", &StrikeTuning::window_s, {.min = 0, .max = 1});
    t.add("pause_s", &StrikeTuning::pause_s, {.min = 0, .max = 0.3});
    t.add("pause_per_damage_s", &StrikeTuning::pause_per_damage_s, {.min = 0, .max = 0.01});
    t.add("counter_stun_s", &StrikeTuning::counter_stun_s, {.min = 0, .max = 1});
    t.add("down_s", &StrikeTuning::down_s, {.min = 0.5, .max = 3});
}

static void describe(schema::Table<GuardTuning>& t) {
    t.add("wear", &GuardTuning::wear, {.min = 0, .max = 10});
    t.add("recoil_s", &GuardTuning::recoil_s, {.min = 0, .max = 1});
    t.add("rebound_s", &GuardTuning::rebound_s, {.min = 0, .max = 1});
    t.add("push", &GuardTuning::push, {.min = 0, .max = 1});
    t.add("broken_s", &GuardTuning::broken_s, {.min = 0, .max = 5});
    t.add("rest_s", &GuardTuning::rest_s, {.min = 0, .max = 10});
    t.add("refill", &GuardTuning::refill, {.min = 0, .max = 100});
}

static void describe(schema::Table<EnergyTuning>& t) {
    t.add("attacker", &EnergyTuning::attacker, {.min = 0, .max = 10});
    t.add("defender", &EnergyTuning::defender, {.min = 0, .max = 10});
    t.add("special_cost", &EnergyTuning::special_cost, {.min = 0, .max = 100});
}

static void describe(schema::Table<PartTuning>& t) {
    t.add("head", &PartTuning::head, {.min = 0, .max = 5});
    t.add("neck", &PartTuning::neck, {.min = 0, .max = 5});
    t.add("torso", &PartTuning::torso, {.min = 0, .max = 5});
    t.add("upper_arm", &PartTuning::upper_arm, {.min = 0, .max = 5});
    t.add("forearm", &PartTuning::forearm, {.min = 0, .max = 5});
    t.add("hand", &PartTuning::hand, {.min = 0, .max = 5});
    t.add("thigh", &PartTuning::thigh, {.min = 0, .max = 5});
    t.add("shin", &PartTuning::shin, {.min = 0, .max = 5});
    t.add("foot", &PartTuning::foot, {.min = 0, .max = 5});
}

static void describe(schema::Table<TacticalTuning>& t) {
    t.add("extra_windup_s", &TacticalTuning::extra_windup_s, {.min = 0.25, .max = 1});
    t.add("damage", &TacticalTuning::damage, {.min = 1, .max = 3});
}

static void describe(schema::Table<BotTuning>& t) {
    t.add("reaction_s", &BotTuning::reaction_s, {.min = 0.05, .max = 0.5});
    t.add("aim_speed", &BotTuning::aim_speed, {.min = 0.5, .max = 30});
    t.add("aim_error", &BotTuning::aim_error, {.min = 0, .max = 1});
    t.add("wits", &BotTuning::wits, {.min = 0, .max = 1});
    t.add("aggression", &BotTuning::aggression, {.min = 0, .max = 1});
    t.add("combos", &BotTuning::combos, {.min = 0, .max = 1});
}

static void describe(schema::Table<Tuning>& t) {
    t.add("match", &Tuning::match);
    t.add("movement", &Tuning::movement);
    t.add("strike", &Tuning::strike);
    t.add("guard", &Tuning::guard);
    t.add("energy", &Tuning::energy);
    t.add("parts", &Tuning::parts);
    t.add("tactical", &Tuning::tactical);
    t.add("rookie", &Tuning::rookie);
    t.add("pro", &Tuning::pro);
    t.add("legend", &Tuning::legend);
}

static void describe(schema::Names<RuleSet>& names) {
    names.add("classic", RuleSet::classic);
    names.add("tactical", RuleSet::tactical);
}

static void describe(schema::Names<Mode>& names) {
    names.add("match", Mode::match);
    names.add("tutorial", Mode::tutorial);
    names.add("training", Mode::training);
}

static void describe(schema::Table<Setup>& t) {
    t.add("seed", &Setup::seed);
    t.add("mode", &Setup::mode);
    t.add("rules", &Setup::rules);
    t.add("tuning", &Setup::tuning);
    t.add("moves", &Setup::moves);
}

schema::Schema tuning_schema() {
    return schema::of<Tuning>();
}

schema::Schema move_file_schema() {
    return schema::of<MoveFile>();
}

schema::Schema setup_schema() {
    return schema::of<Setup>();
}

}  // namespace recess::duel
