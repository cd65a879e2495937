#include "catalog/catalog.hpp"

#include <fmt/format.h>

#include <array>

#include "core/game.hpp"
#include "core/text.hpp"
#include "games/duel/bots/brain.hpp"
#include "games/duel/rules/game.hpp"
#include "games/hoops/bots/brain.hpp"
#include "games/hoops/rules/game.hpp"

namespace recess::catalog {
namespace {

template <class Game, class Brain>
const Rules* rules_of() {
    static const GameRules<Game, Brain> rules;
    return &rules;
}

}  // namespace

std::span<const Rules* const> games() {
    static const std::array all{
        rules_of<hoops::Game, hoops::Brain>(),
        rules_of<duel::Game, duel::Brain>(),
    };
    return all;
}

const Rules& game(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Rules* rules : games()) {
        if (rules->info().name == name) return *rules;
        names.push_back(rules->info().name);
    }
    throw Error("there is no game called \"{}\"; choose from: {}", printable(name), fmt::join(names, ", "));
}

}  // namespace recess::catalog
