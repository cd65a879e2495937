#include "app/hub/quick_play/scenes.hpp"

#include "app/front/front.hpp"
#include "app/hub/quick_play/ladder_panel.hpp"
#include "app/hub/quick_play/party_panel.hpp"
#include "app/hub/quick_play/quick_play_panel.hpp"
#include "app/hub/quick_play/verdict_panel.hpp"

namespace recess::app {
namespace {

hub_api::Rung sample_rung(int position, const char* name, int points, int matches) {
    return {position, name,
            points,   std::string(hub_api::ranks[hub_api::rank_at(points)].name),
            matches,  matches * points / 3000};
}

/// A busy evening on a hub, in a party of two that has just won.
void stage_hub(QuickPlay& state, bool is_searching) {
    state.wish = {.playlist = "hoops-3v3", .ranked = true, .region = "eu", .maps = {"rooftop"}};
    state.was_ranked = true;
    const hub_api::Playlist playlist{
        "hoops-3v3", "hoops", "Hoops", "3v3",
        0,           2,       3,       {{"park", "Park"}, {"rooftop", "Rooftop"}, {"moon", "Moon"}},
        14,          5,       3};
    state.staged_news = {.playlists = hub_api::Playlists{{playlist}, {"eu", "us"}},
                         .status = {"K7RM4X", {{"Mira", true}, {"You", true}}, std::nullopt, 17'400},
                         .verdict = hub_api::Verdict{hub_api::Fate::won, 1, 1384, 1447}};
    if (is_searching) state.staged_news.status.search = state.wish;
    state.staged_ladder = {{sample_rung(1, "Skyhook", 2310, 212),
                            sample_rung(2, "Nothing but net", 2148, 160), sample_rung(3, "Dex", 1987, 98),
                            sample_rung(4, "Moonshot", 1902, 131), sample_rung(5, "Mira", 1811, 74),
                            sample_rung(6, "Bank is open", 1733, 88), sample_rung(7, "Alley", 1690, 41),
                            sample_rung(8, "Rim rattler", 1604, 57), sample_rung(9, "Pivot", 1588, 36)},
                           sample_rung(23, "You", 1447, 19)};
    state.staged_ladder.own->own = true;
}

template <class SomePanel, class... Arguments>
auto on_sample_hub(bool is_searching, Arguments... arguments) {
    return [=](Client& client) {
        stage_hub(client.kept<QuickPlay>(), is_searching);
        show_at_corner(client, view::Corner::clubhouse, std::make_unique<SomePanel>(client, arguments...));
        for (int frame = 0; frame < 15; ++frame) client.compose_frame(Client::longest_frame_s, Drawn::no);
    };
}

}  // namespace

std::vector<ScreenScene> quick_play_scenes() {
    return {
        {"quick-play", on_sample_hub<QuickPlayPanel>(false)},
        {"quick-play-searching", on_sample_hub<QuickPlayPanel>(true)},
        {"quick-play-party", on_sample_hub<PartyPanel>(false)},
        {"quick-play-rating", on_sample_hub<VerdictPanel>(false, /*walked_out=*/false)},
        {"quick-play-ladder", on_sample_hub<LadderPanel>(false)},
    };
}

}  // namespace recess::app
