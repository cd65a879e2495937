#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <replay/recorder.hpp>

#include "core/rules.hpp"
#include "match/tick.hpp"

namespace recess::match {

/// The tags that recordings of every game share. A list of replays reads nothing else.
namespace tags {
inline constexpr std::string_view rules_version = "rules_version";
inline constexpr std::string_view date = "date";        ///< When it began, in UTC: "2026-03-14T15:09:26Z".
inline constexpr std::string_view players = "players";  ///< "Dex, Mira v Juno, Tank".
inline constexpr std::string_view score = "score";      ///< By team: "21-18".
inline constexpr std::string_view times_ms =
    "times_ms";                                   ///< Of a race, likewise. 0 for one who has not finished.
inline constexpr std::string_view mode = "mode";  ///< "3v3".
inline constexpr std::string_view map = "map";
inline constexpr std::string_view seat = "seat";  ///< Where the person who recorded it sat.
/// The game speed, if that was ever other than 1: "0.5".
inline constexpr std::string_view speed = "speed";
/// Why it must never be removed to make room: "ghost", "proof" or "clip".
inline constexpr std::string_view keep = "keep";
}  // namespace tags

/// Empty if the replay has no such tag.
std::string_view tag_of(const replay::Info& info, std::string_view key);

/// A game's types as the replay library takes them.
replay::Schemas replay_schemas(const Rules& rules);

/// Writes one match to any number of stores, with the tags above and a marker for each of the game's
/// highlights. It needs no display, and never throws: a store that fails stops, and the match goes on.
class Recording {
public:
    /// The stores are needed only during this call. `tags` are set beside the usual ones.
    Recording(const Rules& rules, const Value& setup, const std::vector<replay::Store*>& stores,
              const replay::Tags& tags = {});

    /// Ticks may be missing, as after joining late. One that is no later than the last is ignored.
    void add(const Tick& tick);
    void tag(std::string_view key, std::string_view value) { recorder_.tag(key, value); }
    /// Marks the tick added last.
    void mark(const Highlight& moment) { recorder_.mark(moment.name, moment.weight, moment.seat); }

    /// Waits until all is stored, as the destructor does.
    void finish();
    /// What went wrong, such as a full disk, as a message for the player. It is given only once, and is cheap
    /// enough to ask for every tick.
    std::optional<std::string> take_problem();

private:
    /// Tags only what has changed, because a file keeps every value that a tag has had.
    void tag_outcome(const Outcome& outcome);
    void retag(std::string_view key, std::string value, std::string& last);

    const Rules* rules_;
    replay::Recorder recorder_;
    std::optional<Roster> roster_;
    std::string players_;
    std::string score_;
    std::string times_ms_;
    bool problem_taken_ = false;
};

}  // namespace recess::match
