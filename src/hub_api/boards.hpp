#pragma once

// Leaderboards. A run is sent as a replay and waits its turn to be re-run; once taken, its id is its entry's.

#include <array>

#include "core/contest.hpp"
#include "hub_api/accounts.hpp"

namespace recess::hub_api {

inline constexpr std::size_t most_replay_bytes = 2 << 20;
inline constexpr Limit board_name_bytes{1, 64};

/// Days count from 1970, in UTC.
constexpr std::int64_t day_of(std::int64_t time_ms) {
    return time_ms / 86'400'000;
}

struct BoardInfo {
    std::string name;  ///< "trail.meadow".
    std::string game;  ///< As shown: "Trail".
    std::string title;
    int version = 0;  ///< Of the game's rules.
    Measure measure = Measure::points;
    bool daily = false;

    void describe(Fields& f) {
        static constexpr std::array<std::string_view, 2> measures{"points", "time_ms"};
        f.need("name", name, board_name_bytes);
        f.need("game", game);
        f.need("title", title);
        f.need("version", version);
        f.choice("measure", measure, measures);
        f.need("daily", daily);
    }
};

struct BoardList {
    std::vector<BoardInfo> boards;

    void describe(Fields& f) { f.need("boards", boards); }
};

/// A daily board has no all time, and gives today for it.
enum class BoardPeriod { all_time, today, yesterday };

struct BoardQuery {
    std::string board;
    BoardPeriod period = BoardPeriod::all_time;
    std::optional<net::PublicKey> around;  ///< Without it, the top.
    std::optional<int> version;            ///< Without it, the hub's own.

    void describe(Fields& f) {
        static constexpr std::array<std::string_view, 3> periods{"all_time", "today", "yesterday"};
        f.need("board", board, board_name_bytes);
        f.choice("period", period, periods);
        f.may("around", around);
        f.may("version", version, {1, 1'000'000});
    }
};

/// A player's best.
struct BoardRow {
    int rank = 0;  ///< Equal scores share one.
    std::string name;
    net::PublicKey key{};
    int score = 0;
    std::int64_t entry = 0;
    std::int64_t sent_ms = 0;

    void describe(Fields& f) {
        f.need("rank", rank);
        f.need("name", name);
        f.need("key", key);
        f.need("score", score);
        f.need("entry", entry);
        f.need("sent_ms", sent_ms);
    }
};

struct BoardPage {
    int players = 0;
    std::vector<BoardRow> scores;  ///< None around a key that has no score.

    void describe(Fields& f) {
        f.need("players", players);
        f.need("scores", scores);
    }
};

struct SentRun {
    std::string board;
    std::string name;
    std::vector<std::uint8_t> replay;

    void describe(Fields& f) {
        f.need("board", board, board_name_bytes);
        f.need("name", name, name_bytes);
        f.need("replay", replay);
    }
};

struct RunId {
    std::int64_t id = 0;

    void describe(Fields& f) { f.need("id", id, {1, std::int64_t{1} << 52}); }
};

struct RunVerdict {
    bool taken = false;  ///< If not, it is still in the queue, and the rest is empty.
    int score = 0;
    bool is_best = false;
    /// Of the player's best: of all time, or on a daily board of the run's day.
    int rank = 0;
    int players = 0;

    void describe(Fields& f) {
        f.need("taken", taken);
        f.need("score", score);
        f.need("is_best", is_best);
        f.need("rank", rank);
        f.need("players", players);
    }
};

inline constexpr Call<Nothing, BoardList> get_boards{
    {Method::get, "/v1/boards", Access::anyone, "Which leaderboards there are"}};

inline constexpr Call<BoardQuery, BoardPage> get_scores{
    {Method::get, "/v1/boards/scores", Access::anyone, "A board's top 50, or the scores around a key's"}};

inline constexpr Call<RunId, NotJson> get_entry_replay{
    {Method::get, "/v1/boards/replay", Access::anyone, "An entry's replay, whole or by Range"}};

inline constexpr Call<SentRun, RunId> send_run{{Method::post, "/v1/runs", Access::member,
                                                "Queues a replay to be re-run and entered on a board",
                                                most_replay_bytes / 3 * 4 + 1024}};

inline constexpr Call<RunId, RunVerdict> get_verdict{{Method::get, "/v1/runs", Access::owner,
                                                      "What became of the signer's run, for a day; one that "
                                                      "was refused gives the refusal's status and reason"}};

}  // namespace recess::hub_api
