#include "core/vector_traits.hpp"
#include "games/orbit/rules/tables.hpp"

namespace recess::orbit {
namespace {

// A ship's are fine enough that rounding does not wear an orbit down in a hundred turns.
constexpr schema::Spec ship_place{.min = -2048, .max = 2048, .precision = 0x1p-11};
constexpr schema::Spec ship_speed{.min = -2048, .max = 2048, .precision = 0x1p-14};
constexpr schema::Spec place{.min = -8192, .max = 8192, .precision = 0x1p-8};
constexpr schema::Spec speed{.min = -4096, .max = 4096, .precision = 0x1p-8};
constexpr schema::Spec axis{.min = -1, .max = 1, .precision = 0x1p-14};
constexpr schema::Spec stick{.min = -1, .max = 1, .precision = 0x1p-5, .blend = schema::Blend::hold};
constexpr schema::Spec idea{.min = -1, .max = 1, .precision = 0x1p-10, .blend = schema::Blend::hold};
constexpr schema::Spec points{.min = 0, .max = 1000, .precision = 0x1p-8, .blend = schema::Blend::hold};

constexpr schema::Spec timer{.min = 0, .max = 60 * tick_rate};
constexpr schema::Spec tally{.min = 0, .max = 1 << 30};
constexpr schema::Spec a_ship{.min = 0, .max = max_ships - 1};
constexpr schema::Spec a_ship_or_nobody{.min = nobody, .max = max_ships - 1};
constexpr schema::Spec a_team_or_nobody{.min = nobody, .max = max_seats - 1};

}  // namespace

static void describe(schema::Names<Engine>& names) {
    names.add("cruise", Engine::cruise);
    names.add("boost", Engine::boost);
    names.add("brake", Engine::brake);
    names.add("off", Engine::off);
}

static void describe(schema::Table<Input>& t) {
    t.add("steer", &Input::steer, stick);
    t.add("fire", &Input::fire);
    t.add("engine", &Input::engine);
    t.add("aim", &Input::aim, stick);
}

static void describe(schema::Table<Statistics>& t) {
    t.add("points", &Statistics::points, {.min = -(1 << 20), .max = 1 << 20});
    t.add("kills", &Statistics::kills, tally);
    t.add("deaths", &Statistics::deaths, tally);
    t.add("crashes", &Statistics::crashes, tally);
    t.add("shots", &Statistics::shots, tally);
    t.add("hits", &Statistics::hits, tally);
}

static void describe(schema::Table<Ship>& t) {
    t.add("position", &Ship::position, ship_place);
    t.add("velocity", &Ship::velocity, ship_speed);
    t.add("nose", &Ship::nose, axis);
    t.add("top", &Ship::top, axis);
    t.add("turning_back", &Ship::turning_back);
    t.add("lives", &Ship::lives, {.min = 0, .max = 1 << 30, .blend = schema::Blend::cut});
    t.add("flying", &Ship::flying);
    t.add("age_ticks", &Ship::age_ticks, timer);
    t.add("respawn_ticks", &Ship::respawn_ticks, timer);
    t.add("team", &Ship::team, {.min = 0, .max = max_seats - 1});
    t.add("bank", &Ship::bank, {.min = -2, .max = 2, .precision = 0x1p-10});
    t.add("engine", &Ship::engine);
    t.add("tank", &Ship::tank, {.min = 0, .max = 1, .precision = 0x1p-14});
    t.add("shield", &Ship::shield, points);
    t.add("hull", &Ship::hull, points);
    t.add("reload_ticks", &Ship::reload_ticks, timer);
    t.add("protection_ticks", &Ship::protection_ticks, timer);
    t.add("calm_ticks", &Ship::calm_ticks, timer);
    t.add("attacker", &Ship::attacker, a_ship_or_nobody);
    t.add("input", &Ship::input);
    t.add("statistics", &Ship::statistics);
}

static void describe(schema::Table<Torpedo>& t) {
    t.add("id", &Torpedo::id, {.min = 0, .max = 1 << 30, .blend = schema::Blend::id});
    t.add("owner", &Torpedo::owner, a_ship);
    t.add("position", &Torpedo::position, place);
    t.add("velocity", &Torpedo::velocity, speed);
    t.add("expiry_tick", &Torpedo::expiry_tick, tally);
}

static void describe(schema::Names<Intent>& names) {
    names.add("chase", Intent::chase);
    names.add("flee", Intent::flee);
    names.add("avoid", Intent::avoid);
}

static void describe(schema::Table<Mind>& t) {
    t.add("random", &Mind::random);
    t.add("skill", &Mind::skill);
    t.add("think_tick", &Mind::think_tick, tally);
    t.add("intent", &Mind::intent);
    t.add("target", &Mind::target, a_ship_or_nobody);
    t.add("heading", &Mind::heading, idea);
    t.add("shot", &Mind::shot, idea);
    t.add("engine", &Mind::engine);
    t.add("jink", &Mind::jink, idea);
    t.add("jink_tick", &Mind::jink_tick, tally);
    t.add("lull_ticks", &Mind::lull_ticks, timer);
    t.add("flee_until", &Mind::flee_until, tally);
}

static void describe(schema::Table<Waves>& t) {
    t.add("number", &Waves::number, {.min = 0, .max = 10'000});
    t.add("rest_ticks", &Waves::rest_ticks, timer);
    t.add("to_come", &Waves::to_come, {.min = 0, .max = 100'000});
    t.add("lives", &Waves::lives, {.min = 0, .max = 99});
}

static void describe(schema::Names<Phase>& names) {
    names.add("play", Phase::play);
    names.add("outro", Phase::outro);
    names.add("over", Phase::over);
}

static void describe(schema::Table<State>& t) {
    t.add("tick", &State::tick, tally);
    t.add("phase", &State::phase);
    t.add("phase_ticks", &State::phase_ticks, tally);
    t.add("clock_ticks", &State::clock_ticks, tally);
    t.add("winner", &State::winner, a_team_or_nobody);
    t.add("random", &State::random);
    t.add("launches", &State::launches, tally);
    t.add("waves", &State::waves);
    t.add("ships", &State::ships);
    t.add("raiders", &State::raiders);
    t.add("torpedoes", &State::torpedoes);
}

static void describe(schema::Table<Fire>& t) {
    t.name("fire");
    t.add("ship", &Fire::ship, a_ship);
    t.add("position", &Fire::position, place);
}

static void describe(schema::Table<Hit>& t) {
    t.name("hit");
    t.add("ship", &Hit::ship, a_ship);
    t.add("attacker", &Hit::attacker, a_ship);
    t.add("position", &Hit::position, place);
    t.add("damage", &Hit::damage, points);
    t.add("shielded", &Hit::shielded);
}

static void describe(schema::Table<Kill>& t) {
    t.name("kill");
    t.add("ship", &Kill::ship, a_ship);
    t.add("attacker", &Kill::attacker, a_ship);
    t.add("position", &Kill::position, place);
    t.add("velocity", &Kill::velocity, speed);
}

static void describe(schema::Table<Crash>& t) {
    t.name("crash");
    t.add("ship", &Crash::ship, a_ship);
    t.add("body", &Crash::body, {.min = nobody, .max = max_bodies - 1});
    t.add("attacker", &Crash::attacker, a_ship_or_nobody);
    t.add("position", &Crash::position, place);
    t.add("velocity", &Crash::velocity, speed);
}

static void describe(schema::Table<Bump>& t) {
    t.name("bump");
    t.add("ship", &Bump::ship, a_ship);
    t.add("position", &Bump::position, place);
    t.add("speed", &Bump::speed, speed);
}

static void describe(schema::Table<Burst>& t) {
    t.name("burst");
    t.add("position", &Burst::position, place);
}

static void describe(schema::Table<Spawn>& t) {
    t.name("spawn");
    t.add("ship", &Spawn::ship, a_ship);
}

static void describe(schema::Table<WaveStart>& t) {
    t.name("wave_start");
    t.add("number", &WaveStart::number, tally);
    t.add("raiders", &WaveStart::raiders, tally);
}

static void describe(schema::Table<WaveCleared>& t) {
    t.name("wave_cleared");
    t.add("number", &WaveCleared::number, tally);
}

static void describe(schema::Table<MatchOver>& t) {
    t.name("match_over");
    t.add("winner", &MatchOver::winner, a_team_or_nobody);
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

}  // namespace recess::orbit
