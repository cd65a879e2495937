#pragma once

// The contract between a game and the engine. Games are typed and the engine is not: core/game.hpp turns the
// one into the other, so that matches, replays and the command line are compiled once and know no game.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <schema/schema.hpp>

#include "core/math.hpp"
#include "core/roster.hpp"
#include "core/value.hpp"

namespace recess {

/// One of a game's own match options, as `--name VALUE`.
struct OptionInfo {
    std::string_view name;
    std::string_view value;  ///< What it takes, for help texts: "1..3".
    std::string_view default_value;
    std::string_view help;
};

/// What the user asked of a match.
struct MatchOptions {
    std::uint32_t seed = 1;
    std::vector<Skill> skills{Skill::pro};  ///< One for all bots, or one a team.
    std::map<std::string, std::string>
        named;                 ///< The game's own, by name; those left out take their defaults.
    bool seed_chosen = false;  ///< The user named the seed, so it goes before one that a file holds.
    bool online = false;       ///< Others can join, so a game that is usually played alone needs more seats.
};

struct GameInfo {
    std::string_view name;   ///< As typed: "hoops".
    std::string_view title;  ///< As shown: "Hoops".
    int version = 0;         ///< Grows whenever the same setup and inputs would give another match.
    int tick_rate = 0;
    /// Online, how long a player's own input waits, so that the others' have less to be guessed.
    int input_delay_ticks = 0;
    std::span<const OptionInfo> options;
    std::span<const std::string_view> team_names;
    std::span<const std::string_view> statistics;  ///< The names of `Outcome::statistics`' columns.
};

struct Schemas {
    schema::Schema setup;
    schema::Schema state;
    schema::Schema input;
    schema::Schema event;
};

/// What kind of match a setup makes, in a word or two each, for lobbies and lists of servers.
struct Billing {
    std::string mode;  ///< "3v3".
    std::string map;
};

/// How a match stands.
struct Outcome {
    std::vector<int> score;                    ///< By team.
    std::optional<int> winner;                 ///< Empty until the end, and after a draw.
    std::vector<std::vector<int>> statistics;  ///< By seat.
    /// In a race, each team's time, which is 0 until it has finished. Empty in any other match.
    std::vector<int> times_ms;

    bool is_race() const { return !times_ms.empty(); }
    bool has_finished(int team) const { return is_race() && times_ms[team] > 0; }
};

/// An event worth marking on a replay's timeline.
struct Highlight {
    std::string_view name;  ///< "dunk".
    int seat = -1;          ///< Whose moment it is.
    float weight = 0;       ///< From 0 to 1: how much it deserves to be seen again.
};

/// Plays one seat through the same inputs as a person.
class Bot {
public:
    virtual ~Bot() = default;
    /// Call once a tick. Writes the game's Input to `input`.
    virtual void think(const Value& setup, const Value& state, void* input) = 0;
};

class Rules {
public:
    virtual ~Rules() = default;

    virtual const GameInfo& info() const = 0;
    virtual const Schemas& schemas() const = 0;

    /// Reads the game's data files. Throws an Error that names a bad option, or a file, its line and the
    /// cause.
    virtual Value make_setup(const MatchOptions& options) const = 0;
    /// Throws an Error unless a setup that came from outside, such as from a replay, is safe to step and to
    /// show.
    virtual void check_setup(const Value& setup) const = 0;
    /// The same for a state of a good setup.
    virtual void check_state(const Value& setup, const Value& state) const = 0;
    /// The same for an event that fits its schema.
    virtual void check_event(const Value& setup, const void* event) const = 0;
    /// Each seat's team.
    virtual std::vector<int> teams(const Value& setup) const = 0;
    virtual Billing billing(const Value& setup) const = 0;

    virtual Value start(const Value& setup) const = 0;
    /// Advances one tick and rounds the state to its schema. Clamps `inputs`, one a seat, in place; replaces
    /// `events`.
    virtual void step(const Value& setup, Value& state, Values& inputs, Values& events) const = 0;
    virtual bool finished(const Value& state) const = 0;
    virtual Outcome outcome(const Value& state) const = 0;
    /// The inputs of the step that gave `state`, from which a recording can be re-run.
    virtual void last_inputs(const Value& state, Values& inputs) const = 0;

    /// Where a seat's body is, by which the error of a prediction is measured.
    virtual Vec3 position(const Value& state, int seat) const = 0;
    /// Whether an event would be worse to take back than to show late, as a basket would.
    virtual bool awaits_confirmation(const void* event) const = 0;
    /// Takes the results of such events out of a predicted state that is about to be shown, unless the
    /// confirmed state has them too.
    virtual void withhold(const Value& confirmed, Value& shown) const = 0;

    virtual std::optional<Highlight> highlight(const void* event) const = 0;
    /// How much longer `seat` has nothing to do, as after a score or while waiting to come back to life; with
    /// -1, how much longer nobody has. A stoppage that begins with a highlight is filled with a replay of it.
    virtual float stoppage_s(const Value& state, int seat) const = 0;
    virtual std::unique_ptr<Bot> make_bot(const Value& setup, int seat, Skill skill) const = 0;
};

}  // namespace recess
