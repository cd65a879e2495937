#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <string>
#include <vector>

#include "catalog/boards.hpp"
#include "hub_api/boards.hpp"
#include "hub_api/client/courier.hpp"

namespace recess::hub_api {

/// How the latest run of a board has fared.
struct RunNews {
    enum class Stage : std::uint8_t { none, waiting, sent, taken, refused };

    Stage stage = Stage::none;
    std::string reason;  ///< Why it was refused, or why it is still waiting.
    RunVerdict verdict;
};

/// Runs on their way to a hub. Each is a file until the hub has judged it, so one that was made offline, or
/// just before quitting, is sent later. Only the best of each board waits.
class Outbox {
public:
    explicit Outbox(std::filesystem::path folder);

    /// Whatever keeps the run out, such as an altered speed or a full disk, becomes the board's news.
    void add(const catalog::Board& board, const PlayerKey& key, const std::filesystem::path& replay,
             std::int64_t time_ms);
    /// Call it often. It never waits. `now_s` is on any steady clock.
    void keep_up(Courier& courier, std::string_view player_name, double now_s);

    bool empty() const { return letters_.empty(); }
    RunNews news(const std::string& board) const;

private:
    /// Its file is "1 BOARD DAY COST.replay", of which the first is the version of this naming.
    struct Letter {
        std::string board;
        std::int64_t day = 0;  ///< 0 unless the board is daily.
        int cost = 0;

        bool operator==(const Letter&) const = default;
    };
    struct Report {
        Letter about;
        RunNews news;
    };
    struct Delivery {
        Letter letter;
        std::string hub;
        std::int64_t id = 0;  ///< 0 until the hub has it.
        std::future<std::pair<RunId, RunVerdict>> reply;
    };

    static std::optional<Letter> letter_named(const std::string& name);
    std::filesystem::path file_of(const Letter& letter) const;
    void keep(const Letter& letter, std::string_view replay);
    void drop(const Letter& letter);
    void ask(Delivery& delivery, Courier& courier, std::string_view player_name) const;
    void hear(Delivery& delivery, double now_s);
    void tell(const Letter& letter, RunNews news);

    std::filesystem::path folder_;
    std::vector<Letter> letters_;
    std::map<std::string, Report> reports_;
    std::optional<Delivery> delivery_;
    double next_ask_s_ = 0;
    int failures_ = 0;
};

}  // namespace recess::hub_api
