#include "app/hub/quick_play/quick_play.hpp"

#include <algorithm>

#include "app/hub/hub_link.hpp"
#include "app/hub/hub_panel.hpp"
#include "app/hub/quick_play/quick_play_panel.hpp"
#include "app/hub/quick_play/verdict_panel.hpp"
#include "app/online/session/flow.hpp"
#include "catalog/catalog.hpp"
#include "core/text.hpp"
#include "net/time.hpp"

namespace recess::app {

const hub_api::Playlist* QuickPlay::playlist() const {
    if (!news().playlists) return nullptr;
    const std::vector<hub_api::Playlist>& all = news().playlists->playlists;
    const auto wished = std::ranges::find(all, wish.playlist, &hub_api::Playlist::name);
    return wished != all.end() ? &*wished : &all.front();
}

void QuickPlay::search() {
    const hub_api::Playlist* chosen = playlist();
    if (!seeker || chosen == nullptr) return;
    wish.playlist = chosen->name;
    wish.version = 0;
    for (const Rules* rules : catalog::games()) {
        if (rules->info().name == chosen->game) wish.version = rules->info().version;
    }
    std::erase_if(wish.maps, [&](const std::string& map) {
        return std::ranges::count(chosen->maps, map, &hub_api::MapChoice::name) == 0;
    });
    seeker->search(wish);
}

std::string playlist_line(const hub_api::Playlist& playlist) {
    return fmt::format("{} · {}", playlist.title, playlist.mode);
}

std::string record_line(const hub_api::Rung& rung) {
    const std::string record = fmt::format("{} won of {}", rung.wins, rung.matches);
    return rung.position > 0 ? fmt::format("No. {} on the ladder · {}", rung.position, record) : record;
}

const hub_api::Ladder* LadderFeed::follow(QuickPlay& quick_play, const std::string& playlist) {
    constexpr double refresh_s = 10;
    if (!quick_play.seeker) return &quick_play.staged_ladder;
    if (playlist != playlist_) *this = LadderFeed(count_);
    playlist_ = playlist;
    try {
        if (hub_api::has_come(coming_)) ladder_ = coming_.get();
    } catch (const Error&) {
        due_s_ = net::now_s() + 2;  // The seeker has the same trouble, and tells of it.
    }
    if (!coming_.valid() && net::now_s() >= due_s_) {
        due_s_ = net::now_s() + refresh_s;
        coming_ = quick_play.seeker->courier().send(hub_api::get_ladder,
                                                    {playlist, count_, quick_play.identity.value().key()});
    }
    return ladder_ ? &*ladder_ : nullptr;
}

void open_quick_play(Client& client) {
    const std::shared_ptr<hub_api::Courier> courier = hub_of(client);
    if (!courier) return client.screens.push(std::make_unique<HubPanel>(client, open_quick_play));
    auto& state = client.kept<QuickPlay>();
    state.identity = net::Identity::of_player();
    if (state.wish.playlist.empty())
        state.wish = {.playlist = printable(client.settings.playlist.view()),
                      .region = printable(client.settings.region.view())};
    std::optional<hub_api::Seeker>& seeker = state.seeker;
    if (!seeker || &seeker->courier() != courier.get())
        seeker.emplace(courier, printable(client.settings.name.view()));
    client.screens.push(std::make_unique<QuickPlayPanel>(client));
}

void show_verdict(Client& client, bool walked_out) {
    show_online_menu(client);
    client.screens.push(std::make_unique<QuickPlayPanel>(client));
    client.screens.push(std::make_unique<VerdictPanel>(client, walked_out));
}

}  // namespace recess::app
