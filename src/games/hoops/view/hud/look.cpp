#include "games/hoops/view/hud/look.hpp"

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

Lens::Lens(const ui::Canvas& canvas, const gfx::Camera& camera)
    : view_(camera.view()),
      centre_(canvas.bounds().centre()),
      focal_length_(centre_.y / std::tan(camera.vertical_fov / 2)) {}

std::optional<Vec2> Lens::project(const Vec3& point) const {
    constexpr float nearest_m = 0.1F;
    const glm::vec4 seen = view_ * glm::vec4(point, 1);
    if (-seen.z < nearest_m) return std::nullopt;
    return centre_ + Vec2{seen.x, -seen.y} * (focal_length_ / -seen.z);
}

float Lens::scale_at(const Vec3& point) const {
    return focal_length_ / std::max(-(view_ * glm::vec4(point, 1)).z, 0.1F);
}

Vec2 Lens::bearing(const Vec3& point) const {
    const glm::vec4 seen = view_ * glm::vec4(point, 1);
    const Vec2 toward{seen.x, seen.z > 0 ? seen.z + std::max(-seen.y, 0.0F) : -seen.y};
    return length(toward) > 1e-4F ? toward / length(toward) : Vec2{0, 1};
}

}  // namespace recess::hoops
