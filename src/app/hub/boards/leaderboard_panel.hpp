#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "app/panels/panel.hpp"
#include "app/replays/projector.hpp"
#include "catalog/boards.hpp"
#include "hub_api/boards.hpp"

namespace recess::app {

/// Starts a run that counts for a board.
using PlayBoard = std::function<void(const catalog::Board&)>;

/// One game's boards: the top, the day's, and the scores around the player's, each a press from its replay.
class LeaderboardPanel final : public Panel {
public:
    struct Pages {
        hub_api::BoardPage top;
        hub_api::BoardPage around;
    };
    enum class Tab : std::uint8_t { best, other_period, around_me };

    LeaderboardPanel(Client& client, const catalog::Board& board, PlayBoard play = {});

    /// As if a hub had answered, for a scene.
    void stage(Pages pages, const PlayerKey& own, Tab tab);

private:
    struct Wanted {
        std::string hub;
        const catalog::Board* board = nullptr;
        hub_api::BoardPeriod period = hub_api::BoardPeriod::all_time;

        bool operator==(const Wanted&) const = default;
    };
    struct Opened {
        std::unique_ptr<replay::Store> store;
        Projector projector;
        std::string title;
    };

    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    /// Cuts their rows off `body`.
    void choosers(ui::Rect& body);
    void scores(const ui::Rect& rect);
    void empty_list(const ui::Rect& rect);
    void foot(ui::Rect row);

    const catalog::Board& board() const { return *boards_[chosen_]; }
    Wanted wanted() const;
    std::span<const hub_api::BoardRow> rows() const;
    std::string standing() const;
    void fetch(float delta_s);
    void select_first_or_own();
    void open_replay(const hub_api::BoardRow& row);
    void watch_opened();

    std::vector<const catalog::Board*> boards_;
    int chosen_ = 0;
    Tab tab_ = Tab::best;
    int selected_ = 0;
    PlayerKey own_key_;
    PlayBoard play_;

    Wanted shown_;  ///< What `pages_` and `problem_` are of.
    std::optional<Pages> pages_;
    std::string problem_;
    Wanted asked_;
    std::future<Pages> coming_;
    std::future<Opened> opening_;
    bool run_was_taken_ = false;
    float until_refresh_s_ = 0;
    float shown_s_ = 0;
    float spinner_s_ = 0;
};

/// Tells the player if there is no such board.
void open_leaderboard(Client& client, const std::string& board, PlayBoard play = {});

}  // namespace recess::app
