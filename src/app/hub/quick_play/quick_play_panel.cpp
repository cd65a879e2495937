#include "app/hub/quick_play/quick_play_panel.hpp"

#include <algorithm>
#include <array>

#include "app/hub/hub_panel.hpp"
#include "app/hub/quick_play/cards.hpp"
#include "app/hub/quick_play/ladder_panel.hpp"
#include "app/hub/quick_play/party_panel.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/marks.hpp"
#include "net/time.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {
namespace {

int servers_for(const hub_api::Playlist& playlist, bool ranked) {
    return ranked ? playlist.ranked_servers : playlist.servers;
}

std::string prospects_of(const hub_api::Playlist& playlist, bool ranked) {
    const int servers = servers_for(playlist, ranked);
    if (servers == 0)
        return ranked && playlist.servers > 0 ? "No server hosts ranked play just now"
                                              : "No server hosts this just now";
    return fmt::format("{} waiting · {} server{}", playlist.waiting, servers, servers == 1 ? "" : "s");
}

std::string reason_to_wait(const hub_api::Seeker::News& news, const hub_api::Playlist& playlist,
                           const hub_api::Search& search, std::string_view own_name) {
    if (!news.trouble.empty()) return "The hub does not answer. Still trying.";
    if (news.status.admission) return "A match has been found.";
    const auto away = std::ranges::find(news.status.members, false, &hub_api::PartyMember::present);
    if (away != news.status.members.end()) {
        return news.status.party.empty() || away->name == own_name
                   ? "One moment: the hub is seeing to your seat."
                   : fmt::format("Waiting for {} to come back to Quick Play.", away->name);
    }
    if (search.ranked && news.status.barred_ms > 0)
        return fmt::format("After a missed match, ranked play opens again in {} s.",
                           news.status.barred_ms / 1000 + 1);
    if (servers_for(playlist, search.ranked) == 0)
        return "No server hosts this just now. Wait for one, or cancel and try another mode.";
    return search.ranked ? "Looking for players of your skill. The range widens as you wait."
                         : "Looking for players. Bots take the seats that are left after 20 seconds.";
}

}  // namespace

void QuickPlayPanel::keep_up(float /*delta_s*/) {
    if (!state_.seeker) return;
    state_.seeker->update(net::now_s());
    if (const auto refusal = state_.seeker->take_refusal()) client_.notify(as_sentence(*refusal));
    if (const auto& search = state_.news().status.search) state_.wish = *search;  // It may be a friend's.
    if (const std::optional<hub_api::Summons> summons = state_.seeker->take_summons()) {
        const hub_api::Admission& admission = summons->admission;
        state_.wish.playlist = admission.playlist;
        state_.was_ranked = state_.wish.ranked = admission.ranked;
        ui::play_cue(client_.mixer, ui::Cue::press);
        client_.screens.push(
            std::make_unique<JoiningPanel>(client_, Visit{.address = admission.server.name,
                                                          .destination = summons->destination,
                                                          .ticket = admission.ticket,
                                                          .ticket_holder = state_.identity}));
    }
}

void QuickPlayPanel::run_under_sheet(float delta_s) {
    shown_s_ += delta_s;
    const hub_api::Playlist* playlist = state_.playlist();
    if (playlist == nullptr) return;
    const hub_api::QueueStatus& status = state_.news().status;
    if (const auto& search = status.search) {
        return draw_search_card(
            client_.canvas, beside(),
            {fmt::format("{} · {}", search->ranked ? "Ranked" : "Casual", playlist_line(*playlist)),
             static_cast<double>(status.waited_ms) / 1000, playlist->teams, playlist->team_size,
             std::max(static_cast<int>(status.members.size()), 1),
             reason_to_wait(state_.news(), *playlist, *search, client_.settings.name.view())});
    }
    RankCard card{playlist_line(*playlist)};
    if (const hub_api::Ladder* ladder = own_rung_.follow(state_, playlist->name)) {
        if (ladder->own) card.points = ladder->own->points;
        card.footing =
            ladder->own ? record_line(*ladder->own) : "Play one ranked match to get on the ladder.";
    }
    draw_rank_card(client_.canvas, beside(), card, shown_s_);
}

void QuickPlayPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const hub_api::Seeker::News& news = state_.news();
    const hub_api::Playlist* playlist = state_.playlist();
    ui::Form form(menu_, body);
    if (playlist == nullptr) {
        draw_spinner(client_.canvas, form.row(160).centre(), 36, shown_s_);
        if (news.trouble.empty()) return form.note("Calling the hub…");
        form.note(as_sentence(news.trouble), ui::theme::gold);
        if (menu_.button(form.row(), {.label = "Change the hub"})) {
            back();
            client_.screens.push(std::make_unique<HubPanel>(client_, open_quick_play));
        }
        return;
    }
    lead_button(form.row(88), *playlist);
    bool has_changed = choose_playlist(form, *playlist);
    has_changed |= choose_region(form.row());
    const auto [party, ladder] = ui::columns<2>(form.row());
    const std::string party_label =
        news.status.party.empty() ? "Party" : fmt::format("Party of {}", news.status.members.size());
    if (menu_.button(party, {.label = party_label, .icon = ui::Icon::people}))
        client_.screens.push(std::make_unique<PartyPanel>(client_));
    if (menu_.button(ladder, {.label = "Ladder", .icon = ui::Icon::crown}))
        client_.screens.push(std::make_unique<LadderPanel>(client_));
    if (!playlist->maps.empty()) form.heading("Maps that you prefer");
    has_changed |= choose_maps(form, *playlist);
    if (!news.trouble.empty()) form.note(as_sentence(news.trouble), ui::theme::gold);
    if (!has_changed) return;
    client_.settings.playlist = std::string_view(state_.wish.playlist);
    client_.settings.region = std::string_view(state_.wish.region);
    if (news.status.search) state_.search();
}

void QuickPlayPanel::lead_button(const ui::Rect& row, const hub_api::Playlist& playlist) {
    const std::string prospects = prospects_of(playlist, state_.wish.ranked);
    if (!state_.news().status.search) {
        if (menu_.button(row, {"Find a match", prospects, ui::Icon::play, true})) state_.search();
    } else if (menu_.button(row, {"Cancel", prospects, ui::Icon::cross}) && state_.seeker) {
        state_.seeker->cancel();
    }
}

bool QuickPlayPanel::choose_playlist(ui::Form& form, const hub_api::Playlist& playlist) {
    constexpr std::array<std::string_view, 2> stakes{"Casual", "Ranked"};
    int ranked = state_.wish.ranked ? 1 : 0;
    const bool has_new_stakes = menu_.tabs(form.row(), stakes, ranked);
    state_.wish.ranked = ranked == 1;

    const std::vector<hub_api::Playlist>& all = state_.news().playlists->playlists;
    std::vector<std::string_view> titles;
    std::vector<std::string_view> modes;
    for (const hub_api::Playlist& other : all) {
        if (std::ranges::count(titles, other.title) == 0) titles.push_back(other.title);
        if (other.title == playlist.title) modes.push_back(other.mode);
    }
    auto title = static_cast<int>(std::ranges::find(titles, playlist.title) - titles.begin());
    auto mode = static_cast<int>(std::ranges::find(modes, playlist.mode) - modes.begin());
    const bool has_new_game = menu_.chooser(form.row(), "Game", titles, title);
    const bool has_new_mode = menu_.chooser(form.row(), "Mode", modes, mode);
    state_.wish.playlist =
        std::ranges::find_if(all, [&](const hub_api::Playlist& other) {
            return other.title == titles[title] && (has_new_game || other.mode == modes[mode]);
        })->name;
    return has_new_stakes || has_new_game || has_new_mode;
}

bool QuickPlayPanel::choose_region(const ui::Rect& row) {
    std::vector<std::string> regions = state_.news().playlists->regions;
    std::string& wished = state_.wish.region;
    if (!wished.empty() && std::ranges::count(regions, wished) == 0) regions.push_back(wished);
    regions.insert(regions.begin(), "");
    std::vector<std::string_view> names(regions.begin(), regions.end());
    names.front() = "Anywhere";
    auto chosen = static_cast<int>(std::ranges::find(regions, wished) - regions.begin());
    if (!menu_.chooser(row, "Region", names, chosen)) return false;
    wished = regions[chosen];
    return true;
}

bool QuickPlayPanel::choose_maps(ui::Form& form, const hub_api::Playlist& playlist) {
    constexpr std::size_t in_a_row = 3;
    std::vector<std::string>& liked = state_.wish.maps;
    bool has_changed = false;
    ui::Rect row;
    for (std::size_t index = 0; index < playlist.maps.size(); ++index) {
        if (index % in_a_row == 0) row = form.row(44);
        const hub_api::MapChoice& map = playlist.maps[index];
        const ui::Rect chip = ui::column(row, index % in_a_row, in_a_row);
        const bool is_liked = std::ranges::count(liked, map.name) > 0;
        if (menu_.tile(chip, map.title, is_liked ? ui::theme::blue : ui::theme::slate)) {
            if (std::erase(liked, map.name) == 0) liked.push_back(map.name);
            has_changed = true;
        }
        client_.canvas.icon(is_liked ? ui::Icon::star : ui::Icon::star_outline, chip.from_left(17), 16,
                            is_liked ? ui::theme::gold : ui::theme::muted);
        client_.canvas.text(map.title, chip.from_left(30),
                            {.font = ui::Font::strong, .size = 13, .max_width = chip.width - 32});
    }
    return has_changed;
}

void QuickPlayPanel::back() {
    const hub_api::QueueStatus& status = state_.news().status;
    if (status.search && state_.seeker) return state_.seeker->cancel();
    const auto leave = [this] {
        state_.seeker.reset();
        Panel::back();
    };
    if (status.members.size() < 2) return leave();
    ask({"Leave your party?", "You can join it again with its code.", "Leave", leave});
}

}  // namespace recess::app
