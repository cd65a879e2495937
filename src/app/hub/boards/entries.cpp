#include "app/hub/boards/entries.hpp"

#include <ctime>
#include <memory>

#include "app/hub/boards/leaderboard_panel.hpp"
#include "app/hub/boards/standings.hpp"
#include "app/hub/hub_link.hpp"
#include "core/folders.hpp"
#include "hub_api/boards/outbox.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

struct PlayersOutbox : hub_api::Outbox {
    explicit PlayersOutbox(const Client& client)
        : Outbox(client.purpose() == Purpose::play ? user_data_folder() / "outbox"
                                                   : std::filesystem::path()) {}
};

}  // namespace

PlayerKey contestant_key(Client& client) {
    try {
        if (client.purpose() == Purpose::play) return net::Identity::of_player().key();
    } catch (const Error& error) {
        client.notify(fmt::format("{}. Your runs cannot go on a leaderboard", error.what()));
    }
    return {};
}

std::string board_titled(const Rules& rules, std::string_view title) {
    try {
        for (const catalog::Board& board : catalog::boards()) {
            if (board.rules == &rules && board.contest.title == title) return board.name;
        }
    } catch (const Error&) {
        return {};  // A damaged data file costs the leaderboards, and not the game.
    }
    return {};
}

void enter_run(Client& client, const std::string& board, const std::filesystem::path& replay) {
    if (client.purpose() != Purpose::play) return;
    try {
        if (const catalog::Board* found = catalog::find_board(board))
            client.kept<PlayersOutbox>().add(*found, contestant_key(client), replay,
                                             std::time(nullptr) * 1000);
    } catch (const Error& error) {
        client.notify(fmt::format("{}. This run cannot go on a leaderboard", error.what()));
    }
}

void send_waiting_runs(Client& client) {
    hub_api::Outbox& outbox = client.kept<PlayersOutbox>();
    if (outbox.empty()) return;
    const std::string_view name = client.settings.name.view();
    if (const std::shared_ptr<hub_api::Courier> courier = hub_of(client))
        outbox.keep_up(*courier, name.empty() ? "Player" : name, net::now_s());
}

hub_api::RunNews news_of_run(Client& client, const std::string& board) {
    return client.kept<PlayersOutbox>().news(board);
}

NewsLine news_line(const hub_api::RunNews& news, bool has_hub) {
    using Stage = hub_api::RunNews::Stage;
    const hub_api::RunVerdict& verdict = news.verdict;
    switch (news.stage) {
        case Stage::none: return {};
        case Stage::waiting:
            if (!has_hub) return {"Your best run is kept, to be sent when you choose a hub."};
            if (news.reason.empty()) return {"Sending your run…"};
            return {fmt::format("Kept, to be sent later: {}.", news.reason), ui::theme::gold};
        case Stage::sent: return {"The hub is checking your run…"};
        case Stage::taken:
            return {fmt::format("{} {}.", verdict.is_best ? "You are" : "Your best is still",
                                place_text(verdict.rank, verdict.players)),
                    ui::theme::paper};
        case Stage::refused: return {fmt::format("Not taken: {}.", news.reason), ui::theme::gold};
    }
    return {};
}

void leaderboard_tile(Client& client, ui::Menu& menu, const ui::Rect& rect, const std::string& board) {
    constexpr float inset = 50;
    if (menu.tile(rect, "Leaderboard")) open_leaderboard(client, board);
    ui::Canvas& canvas = client.canvas;
    const hub_api::RunNews news = news_of_run(client, board);
    if (news.stage == hub_api::RunNews::Stage::taken) {
        canvas.text(
            fmt::format("#{}", news.verdict.rank), rect.from_right(16),
            {ui::Font::heading, news.verdict.rank < 1000 ? 34.0F : 20.0F, ui::theme::gold, ui::Align::right});
    }
    NewsLine line = news_line(news, !client.settings.hub.view().empty());
    if (line.words.empty()) line.words = "See where you stand, and watch the best runs.";
    const ui::TextStyle small{
        .font = ui::Font::strong, .size = 13, .colour = line.colour, .max_width = rect.width - inset - 8};
    const bool is_long = canvas.fit(line.words, small) != line.words;
    canvas.icon(ui::Icon::crown, canvas.snap(rect.from_left(27)), 24, ui::theme::gold);
    canvas.text("Leaderboard", rect.from_left(inset) - Vec2{0, is_long ? 18 : 10},
                {.font = ui::Font::strong, .size = 16});
    const ui::Canvas::Clip clip(canvas, rect);
    canvas.paragraph_around(line.words, rect.from_left(inset) + Vec2{0, is_long ? 10 : 12}, small);
}

}  // namespace recess::app
