#include "games/orbit/rules/game.hpp"

#include "core/error.hpp"
#include "core/game_defaults.hpp"
#include "games/orbit/rules/tables.hpp"

namespace recess::orbit {
namespace {

constexpr std::array<std::string_view, 6> statistic_names{"points",  "kills", "deaths",
                                                          "crashes", "shots", "hits"};

int ships_in(const Setup& setup) {
    return setup.seats + (setup.mode == Mode::waves ? max_raiders : 0);
}

std::span<const Ship> seated_ships(const State& state) {
    return {state.ships.data(), state.ships.size() - state.raiders.size()};
}

/// The highest-numbered ship that an event names.
int last_ship_in(const Event& event) {
    return std::visit(
        [](const auto& it) {
            int last = nobody;
            if constexpr (requires { it.ship; }) last = it.ship;
            if constexpr (requires { it.attacker; }) last = std::max(last, it.attacker);
            return last;
        },
        event);
}

}  // namespace

constinit const GameInfo Game::info{.name = "orbit",
                                    .title = "Orbit",
                                    .version = 1,
                                    .tick_rate = tick_rate,
                                    .options = all_options,
                                    .team_names = colour_names,
                                    .statistics = statistic_names};

Schemas Game::schemas() {
    return {
        .setup = setup_schema(), .state = state_schema(), .input = input_schema(), .event = event_schema()};
}

void Game::check_state(const Setup& setup, const State& state) {
    const int ships = ships_in(setup);
    if (std::ssize(state.ships) != ships || std::ssize(state.raiders) != ships - setup.seats) {
        throw Error("the match's state does not fit its {} ships", ships);
    }
    for (int i = 0; i < ships; ++i) {
        const int team = i < setup.seats ? team_of_seat(setup, i) : raider_team;
        if (state.ships[i].team != team) throw Error("the match's state has a ship in the wrong team");
    }
    const auto is_missing = [&](int ship) { return ship >= ships; };
    if (std::ranges::any_of(state.ships, is_missing, &Ship::attacker) ||
        std::ranges::any_of(state.raiders, is_missing, &Mind::target) ||
        std::ranges::any_of(state.torpedoes, is_missing, &Torpedo::owner)) {
        throw Error("the match's state names a ship that is not there");
    }
    if (state.winner > std::ranges::max(teams(setup)))
        throw Error("the match's winner is not one of its teams");
}

void Game::check_event(const Setup& setup, const Event& event) {
    if (last_ship_in(event) >= ships_in(setup)) throw Error("an event names a ship that is not there");
    const auto* crashed = std::get_if<Crash>(&event);
    if (crashed != nullptr && crashed->body >= std::ssize(setup.system.bodies)) {
        throw Error("an event names a body that is not there");
    }
    const auto* over = std::get_if<MatchOver>(&event);
    if (over != nullptr && over->winner > std::ranges::max(teams(setup))) {
        throw Error("an event names a team that is not there");
    }
}

std::vector<int> Game::teams(const Setup& setup) {
    std::vector<int> teams(setup.seats);
    for (int seat = 0; seat < setup.seats; ++seat) teams[seat] = team_of_seat(setup, seat);
    return teams;
}

Billing Game::billing(const Setup& setup) {
    constexpr std::array modes{"Free-for-all", "Teams", "Waves", "Practice"};
    return {.mode = modes[static_cast<int>(setup.mode)],
            .map = std::string(setup.system.bodies.front().name.view())};
}

Outcome Game::outcome(const State& state) {
    Outcome outcome;
    if (finished(state) && state.winner != nobody) outcome.winner = state.winner;
    for (const Ship& ship : seated_ships(state)) {
        if (ship.team == std::ssize(outcome.score)) outcome.score.push_back(team_score(state, ship.team));
        const Statistics& it = ship.statistics;
        outcome.statistics.push_back({it.points, it.kills, it.deaths, it.crashes, it.shots, it.hits});
    }
    return outcome;
}

schema::List<Input, max_seats> Game::last_inputs(const State& state) {
    schema::List<Input, max_seats> inputs;
    for (const Ship& ship : seated_ships(state)) inputs.push_back(ship.input);
    return inputs;
}

bool Game::awaits_confirmation(const Event& event) {
    return std::holds_alternative<Kill>(event) || std::holds_alternative<Crash>(event) ||
           std::holds_alternative<WaveCleared>(event) || std::holds_alternative<MatchOver>(event);
}

void Game::withhold(const State& confirmed, State& shown) {
    shown.phase = confirmed.phase;
    shown.phase_ticks = confirmed.phase_ticks;
    shown.winner = confirmed.winner;
    shown.waves = confirmed.waves;
    for (std::size_t i = 0; i < shown.ships.size(); ++i) {
        Ship& ship = shown.ships[i];
        const Ship& certain = confirmed.ships[i];
        ship.statistics = certain.statistics;
        if (ship.flying || !certain.flying) continue;
        // It coasts on from where it is thought to have been destroyed, until the host agrees.
        ship.position += ship.velocity * to_seconds(ship.age_ticks);
        ship.flying = true;
        ship.age_ticks = certain.age_ticks;
        ship.respawn_ticks = 0;
        ship.hull = certain.hull;
    }
}

std::optional<Highlight> Game::highlight(const Event& event) {
    if (const auto* kill = std::get_if<Kill>(&event)) return Highlight{"kill", kill->attacker, 0.6F};
    if (const auto* crashed = std::get_if<Crash>(&event)) {
        if (crashed->attacker != nobody) return Highlight{"forced crash", crashed->attacker, 0.8F};
        return Highlight{"crash", crashed->ship, 0.2F};
    }
    return std::nullopt;
}

}  // namespace recess::orbit
