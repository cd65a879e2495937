#include "app/hub/quick_play/verdict_panel.hpp"

#include "app/hub/quick_play/cards.hpp"
#include "app/hub/quick_play/ladder_panel.hpp"
#include "app/online/marks.hpp"

namespace recess::app {
namespace {

struct Headline {
    std::string title;
    std::string_view words;
};

Headline headline_for(const hub_api::Verdict& verdict, bool ranked, int teams) {
    using enum hub_api::Fate;
    const std::string_view stakes =
        ranked ? "The hub has counted it on the ladder." : "Casual matches leave your rating as it is.";
    switch (verdict.fate) {
        case won: return {"VICTORY", stakes};
        case drew: return {"A DRAW", stakes};
        case beaten:
            if (teams == 2) return {"DEFEAT", stakes};
            return {fmt::format("{}{} PLACE", verdict.place,
                                verdict.place == 2 ? "ND" : (verdict.place == 3 ? "RD" : "TH")),
                    stakes};
        case left:
            return {"YOU LEFT",
                    ranked
                        ? "Leaving a ranked match is a loss. So is a minute in all of a bot playing for you."
                        : stakes};
        case absent:
            return {"MISSED IT", "You did not reach the server in time, so the match was called off."};
        case called_off:
            return {"CALLED OFF",
                    "Somebody left or never came, or the server stopped it. Your rating stays as it is."};
        case server_lost:
            return {"SERVER LOST",
                    "The server has gone silent. The match counts only if its result still arrives."};
        case playing: break;
    }
    return {"MATCH OVER", "Waiting for the hub to have the result…"};
}

std::string_view remark_on(int before, int after) {
    if (hub_api::rank_at(after) > hub_api::rank_at(before)) return "You have gone up a rank.";
    if (hub_api::rank_at(after) < hub_api::rank_at(before)) return "Down a rank. Win it back.";
    return "The more you play, the steadier your rating.";
}

}  // namespace

hub_api::Verdict VerdictPanel::verdict() const {
    hub_api::Verdict known = state_.news().verdict.value_or(hub_api::Verdict{});
    if (walked_out_ && known.fate == hub_api::Fate::playing) known.fate = hub_api::Fate::left;
    return known;
}

void VerdictPanel::run_under_sheet(float delta_s) {
    const hub_api::Verdict known = verdict();
    const hub_api::Playlist* playlist = state_.playlist();
    title_ = headline_for(known, state_.was_ranked, playlist != nullptr ? playlist->teams : 2).title;
    if (!known.points || !known.points_before || playlist == nullptr) return;
    rated_s_ += delta_s;
    draw_rank_card(client_.canvas, beside(),
                   {playlist_line(*playlist), known.points, known.points_before,
                    std::string(remark_on(*known.points_before, *known.points))},
                   rated_s_);
}

void VerdictPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const hub_api::Seeker::News& news = state_.news();
    const hub_api::Playlist* playlist = state_.playlist();
    ui::Form form(menu_, body);
    form.note(headline_for(verdict(), state_.was_ranked, 2).words, ui::theme::paper);
    form.row(0);
    if (playlist != nullptr) {
        const std::string line =
            fmt::format("{} · {}", state_.wish.ranked ? "Ranked" : "Casual", playlist_line(*playlist));
        if (menu_.button(form.row(88), {"Play again", line, ui::Icon::replay, true})) {
            state_.search();
            back();
        }
        if (menu_.button(form.row(), {.label = "Ladder", .icon = ui::Icon::crown}))
            client_.screens.push(std::make_unique<LadderPanel>(client_));
    }
    if (menu_.button(form.row(), {.label = "Done", .icon = ui::Icon::tick})) back();
    if (news.status.search && !news.status.party.empty())
        form.note("Your party is searching again.", ui::theme::gold);
    if (!news.trouble.empty()) form.note(as_sentence(news.trouble), ui::theme::gold);
}

}  // namespace recess::app
