#include "games/floe/rules/game.hpp"

#include "core/options.hpp"

namespace recess::floe {
namespace {

constexpr std::array options{OptionInfo{"goal", "1..9", "3", "How many rounds win the match"}};
constexpr float push_m_s2 = 9;
constexpr float dash_m_s = 6;
constexpr float ice_drag = 1.1F;  // The share of its speed that a penguin would lose in a second.
constexpr float water_drag = 5;

void slide(Penguin& penguin, const Input& input) {
    const Vec2 push = penguin.swim_ticks > 0 ? Vec2{} : input.push / std::max(length(input.push), 1.0F);
    const float drag = penguin.swim_ticks > 0 ? water_drag : ice_drag;
    penguin.rest_ticks = std::max(penguin.rest_ticks - 1, 0);
    if (input.dash && penguin.rest_ticks == 0 && length(push) > 0) {
        penguin.velocity += glm::normalize(push) * dash_m_s;
        penguin.rest_ticks = to_ticks(1.5F);
    }
    penguin.velocity += (push * push_m_s2 - penguin.velocity * drag) * tick_s;
    penguin.position += penguin.velocity * tick_s;
}

/// Equal masses trade their speeds along the line between them. Returns whether it was hard enough to hear.
bool collide(Penguin& a, Penguin& b) {
    const float distance = length(b.position - a.position);
    if (a.swim_ticks > 0 || b.swim_ticks > 0 || distance >= girth_m || distance == 0) return false;
    const Vec2 normal = (b.position - a.position) / distance;
    const float closing = std::max(dot(a.velocity - b.velocity, normal), 0.0F);
    const Vec2 kick = normal * (closing + 4 * (girth_m - distance));  // The second part ends any overlap.
    a.velocity -= kick;
    b.velocity += kick;
    return closing > 1;
}

/// The last penguin on the ice takes the round.
void referee(const Setup& setup, State& state, Game::Events& events) {
    const auto last = std::ranges::find(state.penguins, 0, &Penguin::swim_ticks);
    const auto seat = static_cast<int>(last - state.penguins.begin());
    if (state.pause_ticks == 0 && std::ranges::count(state.penguins, 0, &Penguin::swim_ticks) > 1) return;
    if (state.pause_ticks++ == 0 && seat < seats) {
        events.push_back({Event::Type::point, seat});
        ++state.score[seat];
    }
    if (state.pause_ticks < to_ticks(1.5F)) return;
    state = {.score = state.score, .inputs = state.inputs, .penguins = Game::start(setup).penguins};
    const auto champion = std::ranges::find(state.score, setup.goal);
    if (champion != state.score.end()) state.winner = static_cast<int>(champion - state.score.begin());
}

}  // namespace

constinit const GameInfo Game::info{
    .name = "floe", .title = "Floe", .tick_rate = tick_rate, .options = options, .team_names = colour_names};

Setup Game::make_setup(const MatchOptions& asked) {
    return {.seed = asked.seed, .goal = option_integer(asked, options[0], 1, 9)};
}

Outcome Game::outcome(const State& state) {
    return {.score = {state.score.begin(), state.score.end()},
            .winner = finished(state) ? std::optional(state.winner) : std::nullopt};
}

State Game::start(const Setup& /*setup*/) {
    return {.penguins = {{{{-3, 2}}, {{3, -2}}, {{-2, -3}}, {{2, 3}}}}};
}

void Game::step(const Setup& setup, State& state, std::span<const Input> inputs, Events& events) {
    std::ranges::copy(inputs, state.inputs.begin());
    if (finished(state) || ++state.round_ticks < 0) return;
    for (int seat = 0; seat < seats; ++seat) {
        Penguin& penguin = state.penguins[seat];
        slide(penguin, inputs[seat]);
        for (int other = 0; other < seat; ++other) {
            if (collide(penguin, state.penguins[other])) events.push_back({Event::Type::bump, seat});
        }
        if (penguin.swim_ticks == 0 && length(penguin.position) < state.radius_m()) continue;
        if (penguin.swim_ticks++ == 0) events.push_back({Event::Type::splash, seat});
    }
    referee(setup, state, events);
}

}  // namespace recess::floe
