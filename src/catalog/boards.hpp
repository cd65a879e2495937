#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/contest.hpp"
#include "core/rules.hpp"

namespace recess::catalog {

/// One contest of one game.
struct Board {
    std::string name;  ///< "trail.meadow".
    const Rules* rules = nullptr;
    Contest contest;
};

/// The first call reads the games' data files, and throws an Error that names a bad one.
std::span<const Board> boards();
/// Null if there is none of that name.
const Board* find_board(std::string_view name);

/// For the list that the build writes.
template <class Game>
void add_boards(std::vector<Board>& boards, const Rules* rules) {
    if constexpr (requires { Game::contests(); }) {
        for (const Contest& contest : Game::contests())
            boards.push_back({std::string(Game::info.name) + '.' + contest.name, rules, contest});
    }
}

}  // namespace recess::catalog
