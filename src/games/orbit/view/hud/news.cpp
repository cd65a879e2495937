#include "games/orbit/view/hud/news.hpp"

#include <string>

namespace recess::orbit {

std::optional<Loss> loss_in(const Event& event) {
    if (const auto* kill = std::get_if<Kill>(&event)) return Loss{kill->ship, kill->attacker};
    if (const auto* it = std::get_if<Crash>(&event)) return Loss{it->ship, it->attacker, true, it->body};
    return std::nullopt;
}

std::string_view pilot_name(const Roster& roster, int ship) {
    return ship < std::ssize(roster.seats) ? roster.seats[ship].name.view() : "Raider";
}

std::optional<view::Downfall> find_downfall(const Value& setup, const Roster& roster, const Value& state,
                                            const void* event, int seat) {
    const std::optional<Loss> loss = loss_in(*static_cast<const Event*>(event));
    if (!loss || loss->ship != seat) return std::nullopt;
    if (loss->attacker == nobody) {
        if (loss->body == nobody) return view::Downfall{seat, "Wrecked in a collision"};
        return view::Downfall{seat, "Crashed into",
                              std::string(setup.as<Setup>().system.bodies[loss->body].name.view())};
    }
    view::Downfall downfall{loss->attacker, loss->crashed ? "Forced down by" : "Shot down by",
                            std::string(pilot_name(roster, loss->attacker))};
    const Ship& attacker = state.as<State>().ships[loss->attacker];
    if (attacker.flying) downfall.present_s = to_seconds(attacker.age_ticks);
    return downfall;
}

}  // namespace recess::orbit
