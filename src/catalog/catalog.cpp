#include "catalog/catalog.hpp"

#include <fmt/format.h>

#include "catalog/boards.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::catalog {

const Rules& game(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Rules* rules : games()) {
        if (rules->info().name == name) return *rules;
        names.push_back(rules->info().name);
    }
    throw Error("there is no game called \"{}\"; choose from: {}", printable(name), fmt::join(names, ", "));
}

const Board* find_board(std::string_view name) {
    for (const Board& board : boards()) {
        if (board.name == name) return &board;
    }
    return nullptr;
}

}  // namespace recess::catalog
