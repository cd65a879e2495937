#include "core/vector_traits.hpp"
#include "games/orbit/rules/tables.hpp"

namespace recess::orbit {
namespace {

constexpr schema::Spec metres{.min = 0, .max = 1500};
constexpr schema::Spec girth{.min = 1, .max = 300};
constexpr schema::Spec degrees{.min = -360, .max = 360};
constexpr schema::Spec period{.min = 4, .max = 100'000};
constexpr schema::Spec push{.min = 0, .max = 500};
constexpr schema::Spec wait{.min = 0, .max = 30};
constexpr schema::Spec health{.min = 1, .max = 1000};
constexpr schema::Spec share{.min = 0, .max = 1};
constexpr schema::Spec bounds{.min = 200, .max = 1500};

}  // namespace

static void describe(schema::Names<Surface>& names) {
    names.add("sun", Surface::sun);
    names.add("lava", Surface::lava);
    names.add("home", Surface::home);
    names.add("gas", Surface::gas);
    names.add("ice", Surface::ice);
    names.add("moon", Surface::moon);
}

static void describe(schema::Table<Circuit>& t) {
    t.add("radius", &Circuit::radius, metres);
    t.add("period_s", &Circuit::period_s, period);
    t.add("phase", &Circuit::phase, {.min = 0, .max = 2});
    t.add("inclination_deg", &Circuit::inclination_deg, degrees);
    t.add("node_deg", &Circuit::node_deg, degrees);
}

static void describe(schema::Table<Body>& t) {
    t.add("name", &Body::name);
    t.add("surface", &Body::surface);
    t.add("radius", &Body::radius, girth);
    t.add("gravity", &Body::gravity, push);
    t.add("parent", &Body::parent, {.min = no_parent, .max = max_bodies - 1});
    t.add("orbit", &Body::orbit);
    t.add("tilt_deg", &Body::tilt_deg, degrees);
    t.add("day_s", &Body::day_s, period);
    t.add("atmosphere", &Body::atmosphere, {.min = 0, .max = 50});
    t.add("ring_inner", &Body::ring_inner, metres);
    t.add("ring_outer", &Body::ring_outer, metres);
}

static void describe(schema::Table<Asteroid>& t) {
    t.add("radius", &Asteroid::radius, girth);
    t.add("orbit", &Asteroid::orbit);
    t.add("height", &Asteroid::height, {.min = -200, .max = 200});
}

static void describe(schema::Table<System>& t) {
    t.add("boundary", &System::boundary, bounds);
    t.add("epoch_s", &System::epoch_s, {.min = 0, .max = 100'000});
    t.add("bodies", &System::bodies);
    t.add("asteroids", &System::asteroids);
}

static void describe(schema::Table<Belt>& t) {
    t.add("asteroids", &Belt::asteroids, {.min = 0, .max = max_asteroids});
    t.add("clusters", &Belt::clusters, {.min = 1, .max = max_asteroids});
    t.add("radius", &Belt::radius, {.min = 100, .max = 1400});
    t.add("width", &Belt::width, {.min = 0, .max = 200});
    t.add("thickness", &Belt::thickness, {.min = 0, .max = 400});
    t.add("period_s", &Belt::period_s, period);
    t.add("smallest", &Belt::smallest, girth);
    t.add("largest", &Belt::largest, girth);
}

static void describe(schema::Table<SystemFile>& t) {
    t.add("boundary", &SystemFile::boundary, bounds);
    t.add("bodies", &SystemFile::bodies);
    t.add("belt", &SystemFile::belt);
}

static void describe(schema::Table<MatchTuning>& t) {
    t.add("respawn_s", &MatchTuning::respawn_s, wait);
    t.add("early_respawn_s", &MatchTuning::early_respawn_s, wait);
    t.add("protection_s", &MatchTuning::protection_s, wait);
    t.add("credit_s", &MatchTuning::credit_s, wait);
    t.add("outro_s", &MatchTuning::outro_s, wait);
}

static void describe(schema::Table<FlightTuning>& t) {
    t.add("drag", &FlightTuning::drag, {.min = 0, .max = 2});
    t.add("thrust", &FlightTuning::thrust, push);
    t.add("boost", &FlightTuning::boost, push);
    t.add("boost_s", &FlightTuning::boost_s, {.min = 0.1, .max = 30});
    t.add("refill_s", &FlightTuning::refill_s, {.min = 0.1, .max = 30});
    t.add("brake", &FlightTuning::brake, push);
    t.add("least_speed", &FlightTuning::least_speed, push);
    t.add("steering", &FlightTuning::steering, push);
    t.add("turn_rate", &FlightTuning::turn_rate, {.min = 0.1, .max = 8});
}

static void describe(schema::Table<ShipTuning>& t) {
    t.add("radius", &ShipTuning::radius, {.min = 0.5, .max = 10});
    t.add("shield", &ShipTuning::shield, health);
    t.add("hull", &ShipTuning::hull, health);
    t.add("recharge_delay_s", &ShipTuning::recharge_delay_s, wait);
    t.add("recharge", &ShipTuning::recharge, {.min = 0, .max = 1000});
    t.add("bump_damage", &ShipTuning::bump_damage, {.min = 0, .max = 10});
}

static void describe(schema::Table<TorpedoTuning>& t) {
    t.add("speed", &TorpedoTuning::speed, {.min = 10, .max = 1000});
    t.add("radius", &TorpedoTuning::radius, {.min = 0, .max = 10});
    t.add("life_s", &TorpedoTuning::life_s, {.min = 0.1, .max = 10});
    t.add("reload_s", &TorpedoTuning::reload_s, {.min = 0.05, .max = 10});
    t.add("damage", &TorpedoTuning::damage, {.min = 0, .max = 1000});
    t.add("shove", &TorpedoTuning::shove, {.min = 0, .max = 100});
    t.add("swivel", &TorpedoTuning::swivel, {.min = 0.01, .max = 0.5});
}

static void describe(schema::Table<WaveTuning>& t) {
    t.add("lives", &WaveTuning::lives, {.min = 0, .max = 50});
    t.add("rest_s", &WaveTuning::rest_s, wait);
    t.add("raider_strength", &WaveTuning::raider_strength, {.min = 0.1, .max = 1});
    t.add("waves_per_skill", &WaveTuning::waves_per_skill, {.min = 1, .max = 100});
}

static void describe(schema::Table<PilotTuning>& t) {
    t.add("think_s", &PilotTuning::think_s, {.min = 0.02, .max = 1});
    t.add("aim_error", &PilotTuning::aim_error, share);
    t.add("range", &PilotTuning::range, metres);
    t.add("handling", &PilotTuning::handling, share);
    t.add("alertness", &PilotTuning::alertness, share);
    t.add("patience_s", &PilotTuning::patience_s, wait);
}

static void describe(schema::Table<Tuning>& t) {
    t.add("match", &Tuning::match);
    t.add("flight", &Tuning::flight);
    t.add("ship", &Tuning::ship);
    t.add("torpedo", &Tuning::torpedo);
    t.add("waves", &Tuning::waves);
    t.add("rookie", &Tuning::rookie);
    t.add("pro", &Tuning::pro);
    t.add("legend", &Tuning::legend);
}

static void describe(schema::Names<Mode>& names) {
    names.add("free_for_all", Mode::free_for_all);
    names.add("teams", Mode::teams);
    names.add("waves", Mode::waves);
    names.add("practice", Mode::practice);
}

static void describe(schema::Table<Setup>& t) {
    t.add("seed", &Setup::seed);
    t.add("mode", &Setup::mode);
    t.add("seats", &Setup::seats, {.min = 1, .max = max_seats});
    t.add("length_ticks", &Setup::length_ticks, {.min = 0, .max = 1 << 20});
    t.add("tuning", &Setup::tuning);
    t.add("system", &Setup::system);
}

schema::Schema tuning_schema() {
    return schema::of<Tuning>();
}

schema::Schema system_file_schema() {
    return schema::of<SystemFile>();
}

schema::Schema setup_schema() {
    return schema::of<Setup>();
}

}  // namespace recess::orbit
