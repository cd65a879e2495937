#include "app/league/league_panel.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "app/league/league.hpp"
#include "app/league/pick_panel.hpp"
#include "app/league/season_panel.hpp"

namespace recess::app {

void open_league(Client& client) {
    auto& office = client.kept<LeagueOffice>();
    try {
        office.open();
    } catch (const Error& error) {
        return client.notify(error.what());
    }
    if (office.has_franchise()) return client.screens.push(std::make_unique<SeasonPanel>(client));
    client.screens.push(std::make_unique<PickPanel>(client));
}

LeaguePanel::LeaguePanel(Client& client, std::string title, Width width)
    : Panel(client, std::move(title), width), office_(client.kept<LeagueOffice>()) {}

bool LeaguePanel::choose_terms(ui::Form& form, Skill& skill, int& minutes) {
    constexpr std::array<std::string_view, 3> skills{"Rookie", "Pro", "Legend"};
    constexpr std::array<std::string_view, 5> captions{"1 min", "2 min", "3 min", "5 min", "10 min"};
    constexpr std::array<int, captions.size()> lengths{1, 2, 3, 5, league::longest_match_minutes};
    auto level = static_cast<int>(skill);
    auto length = static_cast<int>(std::ranges::lower_bound(lengths, minutes) - lengths.begin());
    const bool new_level = menu_.chooser(form.row(42), "Bots", skills, level);
    const bool new_length = menu_.chooser(form.row(42), "Matches", captions, length);
    skill = static_cast<Skill>(level);
    minutes = lengths.at(length);
    return new_level || new_length;
}

void LeaguePanel::run_under_sheet(float delta_s) {
    if (client_.drawn() == Drawn::no) return;
    auto& showroom = client_.kept<std::optional<Showroom>>();
    if (!showroom || showroom->quality() != client_.quality())
        showroom.emplace(client_).expect(office_.stock());
    // In a window too narrow for both, the team stands behind the sheet.
    ui::Rect room = beside();
    room.width = std::max(room.width, 160.0F);
    showroom->draw(exhibit(), room, delta_s);
}

}  // namespace recess::app
