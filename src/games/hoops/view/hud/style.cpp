#include "games/hoops/view/hud/style.hpp"

#include <array>

namespace recess::hoops {

const TeamBadge& badge_of(int team) {
    static constexpr std::array<TeamBadge, 2> badges{{
        {"Waves", "WAVES", ui::Icon::waves, ui::theme::blue, ui::rgb(0x1F6BE0), ui::rgb(0x9CC4FF)},
        {"Blaze", "BLAZE", ui::Icon::flame, ui::theme::orange, ui::rgb(0xE8640A), ui::rgb(0xFFB070)},
    }};
    return badges[team == 1 ? 1 : 0];
}

void draw_badge(ui::Canvas& canvas, int team, Vec2 centre, float radius) {
    canvas.disc(canvas.snap(centre), radius, badge_of(team).colour);
    canvas.icon(badge_of(team).icon, centre, radius * 1.25F, ui::theme::paper);
}

std::string_view name_of(const Roster& roster, int seat) {
    if (seat < 0 || seat >= static_cast<int>(roster.seats.size())) return "Someone";
    return roster.seats[seat].name.view();
}

std::string_view spoken_name(const Moment& moment, int seat) {
    return moment.playing && seat == moment.viewer ? "You" : name_of(moment.roster, seat);
}

const Player* viewer_of(const Moment& moment) {
    const bool seated = moment.viewer >= 0 && moment.viewer < static_cast<int>(moment.state.players.size());
    return seated ? &moment.state.players[moment.viewer] : nullptr;
}

bool in_play(const State& state) {
    return state.phase == Phase::live;
}

}  // namespace recess::hoops
