#include "games/hoops/view/arena/machines/machines.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/view/arena/machines/machine_models.hpp"
#include "gfx/gl/state.hpp"

namespace recess::hoops {
namespace {

constexpr float long_ago_s = 10;
constexpr Vec3 alarm_red{1, 0.2F, 0.22F};

template <class Add>
gfx::LitModel lit_part(const gfx::VertexLight& lighting, Add add) {
    gfx::Model model;
    add(gfx::Modeller(model));
    return lighting.bake(model);
}

void add_fixtures(const gfx::Modeller& world, const Setup& setup) {
    const Court& court = setup.court;
    for (const Trampoline& it : court.trampolines)
        add_trampoline_frame(world.at(on_floor(it.position)), it.radius);
    for (const Trapdoor& it : court.trapdoors)
        add_pit(world.at(on_floor(it.position)), it.size, setup.tuning.hazards.pit_depth + 0.1F);
    for (int end = 0; end < std::ssize(court.hoops); ++end) {
        const float travel = court.hoops[end].travel;
        if (travel > 0) add_rails(world.at(flat(hoop_of(court, end).pole_top)), travel);
    }
}

void add_pit_mouths(const gfx::Modeller& world, const Court& court) {
    for (const Trapdoor& it : court.trapdoors) {
        world.panel(on_floor(it.position) + up * hatch_level, gfx::x_axis * (it.size / 2),
                    gfx::z_axis * (-it.size / 2), {});
    }
}

glm::mat4 stood_at(const Vec3& spot, float yaw = 0) {
    return glm::rotate(glm::translate(glm::mat4(1), spot), yaw, up);
}

/// Counters move a tick at a time, which slow motion would show.
float past_tick_s(const Moment& moment) {
    return std::clamp(moment.time_s - to_seconds(moment.state.tick), -tick_s, tick_s);
}

}  // namespace

Machines::Machines(const Setup& setup, const gfx::VertexLight& lighting)
    : fixtures_(lit_part(lighting, [&](const gfx::Modeller& world) { add_fixtures(world, setup); })),
      pit_mouths_(
          lit_part(lighting, [&](const gfx::Modeller& world) { add_pit_mouths(world, setup.court); })),
      mat_(lit_part(lighting, add_trampoline_mat)),
      leaf_(lit_part(lighting, add_hatch_leaf)),
      mount_(lit_part(lighting, add_cannon_mount)),
      barrel_(lit_part(lighting, add_cannon_barrel)),
      shell_(lit_part(lighting, add_shell)),
      sprung_s_(setup.court.trampolines.size(), long_ago_s),
      gaps_(setup.court.trapdoors.size()),
      yaws_(setup.court.cannons.size()),
      any_(!sprung_s_.empty() || !gaps_.empty() || !yaws_.empty() ||
           std::ranges::any_of(setup.court.hoops, [](const PlacedHoop& hoop) { return hoop.travel > 0; })) {}

void Machines::update(const Moment& moment) {
    pieces_.clear();
    glows_.clear();
    rings_.clear();
    for (std::size_t i = 0; i < sprung_s_.size(); ++i) pose_trampoline(moment, i);
    for (std::size_t i = 0; i < gaps_.size(); ++i) pose_trapdoor(moment, i);
    for (std::size_t i = 0; i < yaws_.size(); ++i) pose_cannon(moment, i);
}

void Machines::pose_trampoline(const Moment& moment, std::size_t index) {
    const Trampoline& trampoline = moment.setup.court.trampolines[index];
    const Vec3 spot = on_floor(trampoline.position);
    float& age_s = sprung_s_[index];
    age_s = moment.cut ? long_ago_s : std::min(age_s + std::abs(moment.delta_s), long_ago_s);
    for (const Event& event : moment.events) {
        const auto* sprung = std::get_if<Sprung>(&event);
        if (sprung != nullptr && flat_distance(sprung->position, spot) <= trampoline.radius) age_s = 0;
    }
    const float bulge = 0.02F + 0.4F * std::exp(-5 * age_s) * std::abs(std::sin(17 * age_s));
    pieces_.push_back(
        {&mat_, glm::scale(stood_at(spot + up * 0.05F), {trampoline.radius, bulge, trampoline.radius})});
}

void Machines::pose_trapdoor(const Moment& moment, std::size_t index) {
    constexpr float slide_s = 0.12F;
    const Trapdoor& trapdoor = moment.setup.court.trapdoors[index];
    const State& state = moment.state;
    const Vec3 spot = on_floor(trapdoor.position);
    const float half = trapdoor.size / 2;
    const bool occupied = std::ranges::any_of(state.players, [&](const Player& player) {
        return player.pit_ticks > 0 && is_over(trapdoor, player.position);
    });
    const bool open = occupied || is_open(trapdoor, state.play_ticks);
    float& gap = gaps_[index];
    gap = approach(gap, open ? 1 : 0, moment.cut ? 1 : std::abs(moment.delta_s) / slide_s);

    const bool rattling = !open && to_seconds(ticks_until(trapdoor.opens, state.play_ticks)) <
                                       moment.setup.tuning.hazards.warning_s;
    const float shiver = rattling ? 0.05F * (1 + std::sin(55 * moment.time_s)) : 0;
    for (const float yaw : {0.0F, pi}) {
        const glm::mat4 edge = glm::translate(stood_at(spot, yaw), {-half, 1.5F * hatch_level, 0});
        pieces_.push_back({&leaf_, glm::scale(edge, {half * std::max(1 - gap - shiver, 0.03F), 1, half})});
    }
    if (!rattling) return;
    gfx::add_sprite(glows_, spot + up * 0.05F, gfx::x_axis * (1.5F * half), gfx::z_axis * (1.5F * half),
                    glm::vec4(alarm_red, 0.55F + 0.2F * std::sin(16 * moment.time_s)), 1.6F);
}

void Machines::pose_cannon(const Moment& moment, std::size_t index) {
    constexpr float turn_speed = 5;  // rad/s.
    constexpr float tilt = radians(38);
    const Cannon& cannon = moment.setup.court.cannons[index];
    const Shell& shell = moment.state.shells[index];
    const Vec3 foot = on_floor(cannon.position);
    const Vec3 target = shell.ticks > 0 ? shell.target : cannon_target(moment.setup, moment.state, cannon);
    const float most = moment.cut ? pi : turn_speed * std::abs(moment.delta_s);
    float& yaw = yaws_[index];
    yaw = wrap_angle(yaw + std::clamp(wrap_angle(yaw_of(target - foot) - yaw), -most, most));

    // It swells before it fires, and kicks back after.
    const float flown_s =
        shell.ticks > 0 ? cannon.flight_s - to_seconds(shell.ticks) + past_tick_s(moment) : long_ago_s;
    const float swell = 0.2F * ramp(0.5F, 0, to_seconds(ticks_until(cannon.fires, moment.state.play_ticks)));
    const Vec3 pivot = foot + up * cannon_height;
    const glm::mat4 barrel = glm::translate(glm::rotate(stood_at(pivot, yaw), tilt, gfx::x_axis),
                                            up * (-0.35F * std::exp(-6 * flown_s)));
    pieces_.push_back({&mount_, stood_at(foot, yaw)});
    pieces_.push_back({&barrel_, glm::scale(barrel, {1 + swell, 1 - swell, 1 + swell})});
    if (shell.ticks == 0) return;

    const float flown = ramp(0, cannon.flight_s, flown_s);
    const float loft = 2 + flat_distance(foot, shell.target) * 0.25F;
    const Vec3 spot =
        mix(pivot, shell.target + up * shell_radius, flown) + up * (4 * loft * flown * (1 - flown));
    pieces_.push_back({&shell_, glm::rotate(stood_at(spot, yaw), 9 * flown_s, gfx::x_axis)});
    mark_shell(shell.target, cannon.blast_radius, flown);
}

/// A ring as wide as the blast, which fills as the shell comes down.
void Machines::mark_shell(const Vec3& target, float radius, float flown) {
    constexpr int sides = 32;
    constexpr float half_width = 0.05F;
    const Vec3 centre = target + up * 0.06F;
    const gfx::Pixel color = gfx::to_pixel({alarm_red, 1});
    for (int side = 0; side <= sides; ++side) {
        const Vec3 out = heading(2 * pi * gfx::fraction(side, sides));
        const Vec3 point = centre + out * radius;
        rings_.strip({point, right_of(out), -half_width, color}, {point, right_of(out), half_width, color},
                     side > 0);
    }
    gfx::add_sprite(glows_, centre, gfx::x_axis * (radius * flown), gfx::z_axis * (radius * flown),
                    glm::vec4(alarm_red, 0.6F), 8);
}

void Machines::draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const {
    if (!any_) return;
    gfx::set_pass(gfx::Pass::opaque);
    for (const Piece& piece : pieces_) {
        brushes.use_colored(view.to_clip * piece.pose);
        piece.prop->faces.draw();
    }
    brushes.use_colored(view.to_clip);
    fixtures_.faces.draw();
    // Depth with no colour, which the floor then fails to pass.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    pit_mouths_.faces.draw();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void Machines::draw_blended(const gfx::Brushes& brushes) {
    if (glows_.vertices.empty()) return;
    brushes.use_sprite();
    glows_.draw();
    brushes.use_wire();
    rings_.draw();
}

}  // namespace recess::hoops
