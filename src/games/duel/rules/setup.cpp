#include "games/duel/rules/setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "games/duel/rules/moves.hpp"
#include "games/duel/rules/tables.hpp"

namespace recess::duel {
namespace {

constexpr int data_version = 1;
constexpr float least_tactical_windup_s = 0.5F;

struct Flaw {
    int move = no_move;
    std::string cause;
};

std::string_view flaw_of(const Moves& moves, const Move& move) {
    const auto is_twin = [&](const Move& it) { return it.inputs == move.inputs && it.hold == move.hold; };
    if (move.name.empty()) return "has no name; give it one";
    if (move.inputs.empty()) return "has no inputs; list from one to four";
    if (std::ranges::count(moves, move.name, &Move::name) > 1) return "shares its name; rename one";
    if (std::ranges::count_if(moves, is_twin) > 1) return "shares its inputs and hold; change one";
    if (is_basic(move) && (move.special || move.hold != Hold::none)) {
        return "has one input, so it can be neither special nor held; add an input";
    }
    if (!is_basic(move) && std::ranges::none_of(moves, [&](const Move& it) { return follows(move, it); })) {
        return "follows no move; add the one made by all its inputs but the last";
    }
    return {};
}

std::optional<Flaw> first_flaw(const Moves& moves) {
    for (int index = 0; index < std::ssize(moves); ++index) {
        const std::string_view cause = flaw_of(moves, moves[index]);
        if (cause.empty()) continue;
        return Flaw{index, fmt::format("the move \"{}\" {}", printable(moves[index].name.view()), cause)};
    }
    if (std::ranges::count_if(moves, is_basic) != std::ssize(all_attacks)) {
        return Flaw{.cause = "each of the four attacks needs a move with it as the only input"};
    }
    return std::nullopt;
}

Moves read_moves(const std::filesystem::path& path) {
    const TomlFile file(path, data_version);
    MoveFile read;
    file.read_strictly(move_file_schema(), &read, TomlFile::Keys::any_optional);
    if (const auto flaw = first_flaw(read.moves)) {
        const std::string key = flaw->move == no_move ? "moves" : fmt::format("moves[{}]", flaw->move);
        throw Error("{}: {}", file.locate(key), flaw->cause);
    }
    return read.moves;
}

/// Stuns grow as wind-ups do, so the same combos work.
void make_tactical(const TacticalTuning& tactical, Move& move) {
    move.windup_s += tactical.extra_windup_s;
    move.stun_s += tactical.extra_windup_s;
    move.value *= tactical.damage;
}

}  // namespace

Setup make_setup(const MatchOptions& match_options) {
    Setup setup{.seed = match_options.seed,
                .rules = static_cast<RuleSet>(option_choice(match_options, rules_option))};
    const TomlFile tuning(data_folder() / "duel/tuning.toml", data_version);
    tuning.read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::all_required);
    const std::filesystem::path own_moves = option_text(match_options, moves_option);
    setup.moves = read_moves(own_moves.empty() ? data_folder() / "duel/moves.toml" : own_moves);
    if (setup.rules == RuleSet::tactical) {
        for (Move& move : setup.moves) make_tactical(setup.tuning.tactical, move);
        if (const auto violation = setup_schema().validate(&setup)) {
            throw Error("a move is too slow or too heavy for Tactical rules: {}", violation->message());
        }
    }
    return setup;
}

void check_setup(const Setup& setup) {
    if (const auto flaw = first_flaw(setup.moves))
        throw Error("the match's setup is not valid: {}", flaw->cause);
    const auto too_quick = [](const Move& move) { return move.windup_s < least_tactical_windup_s; };
    if (setup.rules == RuleSet::tactical && std::ranges::any_of(setup.moves, too_quick)) {
        throw Error("the match's setup is not valid: a Tactical blow winds up for under 500 ms");
    }
}

}  // namespace recess::duel
