#include "app/hub/boards/leaderboard_panel.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/hub/boards/entries.hpp"
#include "app/hub/boards/standings.hpp"
#include "app/hub/hub_link.hpp"
#include "app/hub/hub_panel.hpp"
#include "app/online/marks.hpp"
#include "app/replays/stores.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "hub_api/boards/outbox.hpp"

namespace recess::app {
namespace {

constexpr float board_refresh_s = 15;

}  // namespace

LeaderboardPanel::LeaderboardPanel(Client& client, const catalog::Board& board, PlayBoard play)
    : Panel(client, "LEADERBOARD", Width::wide), own_key_(contestant_key(client)), play_(std::move(play)) {
    for (const catalog::Board& other : catalog::boards()) {
        if (&other == &board) chosen_ = static_cast<int>(boards_.size());
        if (other.rules == board.rules) boards_.push_back(&other);
    }
}

void LeaderboardPanel::stage(Pages pages, const PlayerKey& own, Tab tab) {
    tab_ = tab;
    own_key_ = own;
    shown_ = wanted();
    pages_ = std::move(pages);
    select_first_or_own();
}

LeaderboardPanel::Wanted LeaderboardPanel::wanted() const {
    using enum hub_api::BoardPeriod;
    const hub_api::BoardPeriod other = board().contest.daily ? yesterday : today;
    return {std::string(client_.settings.hub.view()), &board(), tab_ == Tab::other_period ? other : all_time};
}

std::span<const hub_api::BoardRow> LeaderboardPanel::rows() const {
    if (!pages_) return {};
    return tab_ == Tab::around_me ? pages_->around.scores : pages_->top.scores;
}

void LeaderboardPanel::fetch(float delta_s) {
    if (const Wanted now = wanted(); std::exchange(shown_, now) != now) {
        pages_.reset();
        problem_.clear();
        until_refresh_s_ = 0;
    }
    const bool taken = news_of_run(client_, board().name).stage == hub_api::RunNews::Stage::taken;
    until_refresh_s_ = std::exchange(run_was_taken_, taken) != taken ? 0 : until_refresh_s_ - delta_s;
    if (hub_api::has_come(coming_)) {
        try {
            Pages pages = coming_.get();
            if (asked_ == shown_ && !std::exchange(pages_, std::move(pages))) select_first_or_own();
        } catch (const std::exception& error) {
            if (asked_ == shown_) problem_ = error.what();
        }
    }
    const std::shared_ptr<hub_api::Courier> courier = hub_of(client_);
    if (!courier || coming_.valid() || until_refresh_s_ > 0) return;
    until_refresh_s_ = board_refresh_s;
    asked_ = shown_;
    const hub_api::BoardQuery top{board().name, asked_.period, std::nullopt, board().rules->info().version};
    coming_ = courier->run([top, key = own_key_](hub_api::Client& hub) {
        hub_api::BoardQuery around = top;
        around.around = key;
        Pages pages{hub.ask(hub_api::get_scores, top)};
        pages.around = hub.ask(hub_api::get_scores, around);
        return pages;
    });
}

void LeaderboardPanel::select_first_or_own() {
    const std::span all = rows();
    const auto own = std::ranges::find(all, own_key_, &hub_api::BoardRow::key);
    selected_ = tab_ == Tab::around_me && own != all.end() ? static_cast<int>(own - all.begin()) : 0;
}

void LeaderboardPanel::run_under_sheet(float delta_s) {
    constexpr float rise_s = 0.6F;
    fetch(delta_s);
    watch_opened();
    spinner_s_ += delta_s;
    shown_s_ = pages_ ? shown_s_ + delta_s : 0;
    const ui::Rect room = beside().grown(-ui::theme::margin);
    if (!pages_ || room.width < podium_size.x) return;
    const Vec2 centre{room.centre().x, room.bottom() - podium_size.y / 2 - ui::theme::margin};
    draw_podium(client_.canvas, ui::Rect::around(client_.canvas.snap(centre), podium_size),
                pages_->top.scores, board().contest.measure,
                client_.settings.reduced_motion() ? 1 : shown_s_ / rise_s);
}

void LeaderboardPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    choosers(body);
    const ui::Rect last_row = ui::cut_bottom(body, 72);
    if (rows().empty()) {
        empty_list(body);
    } else {
        scores(body);
    }
    foot(last_row);
}

void LeaderboardPanel::choosers(ui::Rect& body) {
    std::vector<std::string_view> titles;
    titles.reserve(boards_.size());
    for (const catalog::Board* one : boards_) titles.push_back(one->contest.title);
    const bool other_board = menu_.chooser(ui::cut_top(body, 44), "", titles, chosen_);

    const bool daily = board().contest.daily;
    const std::array<std::string_view, 3> tabs{daily ? "Today" : "All time", daily ? "Yesterday" : "Today",
                                               "Around me"};
    int tab = static_cast<int>(tab_);
    const bool other_tab = menu_.tabs(ui::cut_top(body, 44), tabs, tab);
    tab_ = static_cast<Tab>(tab);
    if (!other_board && !other_tab) return;
    fetch(0);
    select_first_or_own();
}

void LeaderboardPanel::scores(const ui::Rect& rect) {
    constexpr int rows_in_sight = 7;
    constexpr float between = 6;
    const float height =
        std::clamp(std::floor((rect.height + between) / rows_in_sight) - between, 38.0F, 52.0F);
    const std::span all = rows();
    const auto draw = [&](int row, const ui::Rect& place) {
        draw_board_row(client_.canvas, place, all[row], board().contest.measure, all[row].key == own_key_);
    };
    if (menu_.list(rect, static_cast<int>(all.size()), height, selected_, draw)) open_replay(all[selected_]);
    if (opening_.valid()) draw_spinner(client_.canvas, rect.centre(), 24, spinner_s_);
}

void LeaderboardPanel::empty_list(const ui::Rect& rect) {
    ui::Canvas& canvas = client_.canvas;
    const bool has_hub = pages_ || hub_of(client_);
    const Vec2 emblem = canvas.snap(rect.centre() - Vec2{0, 70});
    draw_well(canvas, rect);
    if (has_hub && !pages_ && problem_.empty()) return draw_spinner(canvas, rect.centre(), 24, spinner_s_);

    std::string words = "Leaderboards are kept by a hub. Enter the address of your community's.";
    if (has_hub) words = as_sentence(problem_);
    if (pages_)
        words = pages_->top.players == 0 ? "Nobody has a score yet. Be the first!"
                                         : "You have no score here yet.";
    canvas.icon(ui::Icon::crown, emblem, 64, pages_ ? ui::theme::gold : ui::theme::slate);
    canvas.paragraph_around(
        words, rect.centre(),
        {.font = ui::Font::strong, .size = 17, .align = ui::Align::centre, .max_width = rect.width - 160});
    if (pages_) return;
    const ui::Rect button = ui::Rect::around(canvas.snap(rect.centre() + Vec2{0, 76}), {260, 56});
    if (menu_.button(button, {.label = has_hub ? "Check the hub" : "Choose a hub", .primary = true})) {
        client_.screens.push(std::make_unique<HubPanel>(client_));
        shown_ = {};
    }
}

std::string LeaderboardPanel::standing() const {
    if (!pages_) return board().contest.title;
    const hub_api::BoardPage& page = pages_->around;
    const auto own = std::ranges::find(page.scores, own_key_, &hub_api::BoardRow::key);
    if (own == page.scores.end()) return "You are not ranked";
    return fmt::format("{}  ·  {}", place_text(own->rank, page.players),
                       score_text(board().contest.measure, own->score));
}

void LeaderboardPanel::foot(ui::Rect row) {
    ui::Canvas& canvas = client_.canvas;
    if (!rows().empty() &&
        menu_.button(ui::cut_right(row, play_ ? 120 : 170), {.label = "Watch", .primary = !play_}))
        open_replay(rows()[selected_]);
    if (play_ && menu_.button(ui::cut_right(row, 120), {.label = "Play", .primary = true})) play_(board());

    const Contest& contest = board().contest;
    const hub_api::RunNews news = news_of_run(client_, board().name);
    NewsLine line = news_line(news, !shown_.hub.empty());
    if (line.words.empty() || news.stage == hub_api::RunNews::Stage::taken)
        line = {fmt::format("Runs count on {}.", contest.terms)};

    canvas.box(row, ui::theme::corner, ui::faded(ui::theme::navy, 0.55F));
    const ui::Canvas::Clip clip(canvas, row);
    const ui::TextStyle small{.size = 13, .colour = line.colour, .max_width = row.width - 32};
    const bool is_long = canvas.fit(line.words, small) != line.words;
    canvas.text(standing(), row.from_left(16) - Vec2{0, is_long ? 19 : 11},
                {.font = ui::Font::heading, .size = 24, .max_width = small.max_width});
    canvas.paragraph_around(line.words, row.from_left(16) + Vec2{0, is_long ? 14 : 16}, small);
}

void LeaderboardPanel::open_replay(const hub_api::BoardRow& row) {
    const std::shared_ptr<hub_api::Courier> courier = hub_of(client_);
    if (!courier || opening_.valid()) return;
    const std::string url =
        fmt::format("{}{}?id={}", courier->url().text(), hub_api::get_entry_replay.path, row.entry);
    const std::string title =
        fmt::format("{}  ·  {}", row.name, score_text(board().contest.measure, row.score));
    opening_ = courier->run([url, title, rules = board().rules](hub_api::Client&) {
        std::unique_ptr<replay::Store> store = store_at(url);
        Projector projector(*rules, *store);
        return Opened{std::move(store), std::move(projector), title};
    });
}

void LeaderboardPanel::watch_opened() {
    if (!hub_api::has_come(opening_)) return;
    try {
        Opened opened = opening_.get();
        Showing showing{.store = std::move(opened.store), .title = opened.title};
        showing.leave = [this] { client_.screens.pop(); };
        client_.screens.push(
            std::make_unique<Theatre>(client_, std::move(showing), std::move(opened.projector)));
    } catch (const std::exception& error) {
        client_.notify(error.what());
    }
}

void open_leaderboard(Client& client, const std::string& board, PlayBoard play) {
    try {
        const catalog::Board* found = catalog::find_board(board);
        if (found == nullptr) throw Error("There is no leaderboard called {}", board);
        client.screens.push(std::make_unique<LeaderboardPanel>(client, *found, std::move(play)));
    } catch (const Error& error) {
        client.notify(error.what());
    }
}

}  // namespace recess::app
