#include "app/online/lobby/stands.hpp"

#include <algorithm>

namespace recess::app {

Stands stands_in(const ui::Rect& area, const net::Lobby& lobby) {
    constexpr float between_teams = 24;
    constexpr float widest_seat = 190;
    constexpr float elbow_room_m = 0.72F;
    constexpr float tallest_m = 2.15F;
    constexpr float banner_height = 50;
    constexpr float plate_height = 52;

    const int teams = static_cast<int>(lobby.team_seats.size());
    const float gaps = between_teams * static_cast<float>(teams - 1);
    const auto seats = static_cast<float>(std::max(lobby.seats(), 1));
    const float pitch = std::min((area.width - gaps) / seats, widest_seat);
    Stands stands{.units_a_metre = std::min(pitch / elbow_room_m, area.height * 0.56F / tallest_m)};
    const float height = stands.units_a_metre * tallest_m;
    const float floor = std::round(area.centre().y + height / 2 + 10);

    float x = area.centre().x - (pitch * seats + gaps) / 2;
    for (int team = 0; team < teams; ++team) {
        std::vector<const net::Member*> members;
        for (const net::Member& member : lobby.members) {
            if (member.team == team) members.push_back(&member);
        }
        members.resize(static_cast<std::size_t>(lobby.team_seats[team]));
        if (team == 0) std::ranges::reverse(members);

        const float width = pitch * static_cast<float>(members.size());
        stands.banners.push_back({x + 4, floor - height - banner_height - 34, width - 8, banner_height});
        for (const net::Member* member : members) {
            stands.seats.push_back(
                {member, team, {x + pitch / 2, floor}, {x + 4, floor + 32, pitch - 8, plate_height}});
            x += pitch;
        }
        x += between_teams;
    }
    return stands;
}

}  // namespace recess::app
