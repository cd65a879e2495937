#include "games/hoops/view/challenges/apparatus.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/passing.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"
#include "games/hoops/view/arena/machines/machine_models.hpp"
#include "gfx/gl/state.hpp"
#include "ui/ease.hpp"

namespace recess::hoops {
namespace {

constexpr gfx::Paint frame_navy = gfx::paint(0x2B3A80, 0.4F);
constexpr gfx::Paint frame_steel = gfx::paint(0xC9D2EA, 0.4F);
constexpr gfx::Paint frame_orange = gfx::paint(0xFF7A1A, 0.45F);
constexpr Vec3 mark_cyan{0.24F, 0.88F, 1};
constexpr Vec3 mark_gold{1, 0.8F, 0.2F};
constexpr float yoke_radius = target_radius + 0.1F;

/// Two sloping rails on a wheeled frame, along z.
void add_rack(const gfx::Modeller& floor) {
    constexpr float half = 0.86F;
    const auto rail_height = [](float z) { return 0.87F + z / 8; };
    for (const float x : {-0.11F, 0.11F}) {
        floor.solid_tube({{x, rail_height(-half), -half}, {x, rail_height(half), half}}, 0.028F, frame_steel);
    }
    for (const float z : {-half, half}) {
        const float top = rail_height(z) + 0.1F;
        floor.solid_tube({{-0.3F, 0.14F, z},
                          {-0.17F, top - 0.08F, z},
                          {-0.09F, top, z},
                          {0.09F, top, z},
                          {0.17F, top - 0.08F, z},
                          {0.3F, 0.14F, z}},
                         0.045F, frame_orange);
        for (const float x : {-0.32F, 0.32F}) floor.orb({x, 0.09F, z}, {0.05F, 0.09F, 0.09F}, frame_navy);
    }
    floor.box(up * 0.24F, {0.27F, 0.03F, half}, frame_navy, 0.025F);
    floor.box(up * 0.58F, {0.03F, 0.15F, half}, frame_navy, 0.025F);
    floor.box(up * 0.58F, {0.04F, 0.035F, half - 0.1F}, gfx::paint(0xFFC933, 0.6F), 0.02F);
}

void add_lanes(const gfx::Modeller& world) {
    for (const Lane& lane : lanes) add_rails(world.at({0, 0, lane.z}), lane.reach);
}

/// A metre high, to be stretched.
void add_mast(const gfx::Modeller& foot) {
    foot.lathe({}, {{0.07F, 0}, {0.05F, 1}}, frame_steel, 10);
}

/// The fork in which a target spins, about its centre.
void add_yoke(const gfx::Modeller& centre) {
    constexpr int bends = 12;
    gfx::Path fork;
    for (int bend = 0; bend <= bends; ++bend) {
        const float angle = pi * gfx::fraction(bend, bends);
        fork.push_back(Vec3{cosine(angle), -sine(angle), 0} * yoke_radius);
    }
    centre.solid_tube(fork, 0.04F, frame_navy);
    for (const float side : {-1.0F, 1.0F})
        centre.orb(gfx::x_axis * (side * (yoke_radius - 0.03F)), {0.1F, 0.07F, 0.07F}, frame_orange);
}

/// A padded disc that faces −z and +z. It glows a little, to read the same whichever way the sun stands.
void add_target(const gfx::Modeller& centre, std::uint32_t ring, std::uint32_t middle) {
    constexpr std::array radii{target_radius, target_radius - 0.04F, 0.44F, 0.34F, bullseye_radius, 0.07F,
                               0.0F};
    constexpr std::array depths{0.0F, 0.055F, 0.07F, 0.08F, 0.085F, 0.09F, 0.09F};
    const std::array<std::uint32_t, 6> colors{0x232848, ring, 0xFFF8EC, ring, middle, 0x232848};
    for (const float tilt : {pi / 2, -pi / 2}) {
        for (std::size_t band = 0; band < colors.size(); ++band) {
            const gfx::Paint paint = gfx::paint(colors[band], 0.85F);
            centre.turned(gfx::x_axis, tilt)
                .lathe({}, {{radii[band], depths[band]}, {radii[band + 1], depths[band + 1]}}, paint, 32);
        }
    }
}

template <class Add>
gfx::LitModel lit_apparatus(const gfx::VertexLight& lighting, Add add) {
    gfx::Model model;
    add(gfx::Modeller(model));
    return lighting.bake(model);
}

glm::mat4 moved_to(const Vec3& spot) {
    return glm::translate(glm::mat4(1), spot);
}

/// A hit spins it, it comes to rest edge on, and at the last it springs upright.
float target_tilt(int down_ticks) {
    constexpr float spin_s = 1.1F;
    constexpr float spring_s = 0.15F;
    if (down_ticks == 0) return 0;
    const float since_hit_s = to_seconds(target_down_ticks - down_ticks);
    return 4.5F * pi * ui::ease_out(since_hit_s / spin_s) +
           pi / 2 * ramp(spring_s, 0, to_seconds(down_ticks));
}

}  // namespace

Apparatus::Apparatus(const gfx::VertexLight& lighting)
    : rack_(lit_apparatus(lighting, add_rack)),
      rails_(lit_apparatus(lighting, add_lanes)),
      trolley_(lit_apparatus(lighting, add_trolley)),
      mast_(lit_apparatus(lighting, add_mast)),
      yoke_(lit_apparatus(lighting, add_yoke)),
      target_(lit_apparatus(lighting, [](const gfx::Modeller& it) { add_target(it, 0xE5484D, 0xFFC933); })),
      golden_target_(
          lit_apparatus(lighting, [](const gfx::Modeller& it) { add_target(it, 0xFFB800, 0xFFFFFF); })) {}

void Apparatus::update(const Moment& moment) {
    pieces_.clear();
    glows_.clear();
    rings_.clear();
    if (moment.setup.challenge == Challenge::shooting) pose_racks(moment);
    if (moment.setup.challenge != Challenge::passing) return;
    pieces_.push_back({&rails_});
    for (std::size_t index = 0; index < moment.state.run.targets.size(); ++index) pose_target(moment, index);
    mark_floor(passing_spot, passing_circle + moment.setup.tuning.body.radius, mark_cyan);
}

void Apparatus::pose_racks(const Moment& moment) {
    for (int index = 0; index < rack_count; ++index) {
        const Rack rack = rack_of(moment.setup.court, index);
        pieces_.push_back({&rack_, glm::rotate(moved_to(rack.position), yaw_of(rack.along), up)});
        gfx::add_sprite(glows_, rack.position + up * 0.02F, rack.along * 1.4F, right_of(rack.along) * 0.7F,
                        glm::vec4(0.05F, 0.06F, 0.16F, 0.45F), 1.6F);
    }
    const Rack next = rack_of(moment.setup.court, rack_in_turn(moment.setup, moment.state.run.taken));
    if (moment.state.clock_ticks > 0) mark_floor(next.spot, 0.6F, mark_cyan);
}

void Apparatus::pose_target(const Moment& moment, std::size_t index) {
    constexpr float deck = 0.28F;
    const Target& target = moment.state.run.targets[index];
    const Vec3 foot = flat(target.position);
    const float mast_height = std::max(target.position.y - yoke_radius - deck, 0.01F);
    pieces_.push_back({&trolley_, moved_to(foot)});
    pieces_.push_back({&mast_, glm::scale(moved_to(foot + up * deck), {1, mast_height, 1})});
    pieces_.push_back({&yoke_, moved_to(target.position)});
    pieces_.push_back({target.golden ? &golden_target_ : &target_,
                       glm::rotate(moved_to(target.position), target_tilt(target.down_ticks), gfx::x_axis)});
    if (!target.golden || target.down_ticks > 0) return;
    const float reach = target_radius * (2.1F + 0.15F * std::sin(9 * moment.time_s));
    gfx::add_sprite(glows_, target.position + gfx::z_axis * 0.1F, gfx::x_axis * reach, up * reach,
                    glm::vec4(mark_gold, 0.95F), 2);
}

void Apparatus::mark_floor(const Vec3& centre, float radius, const Vec3& color) {
    constexpr int sides = 40;
    constexpr float half_width = 0.04F;
    const gfx::Pixel pixel = gfx::to_pixel({color, 1});
    for (int side = 0; side <= sides; ++side) {
        const Vec3 out = heading(2 * pi * gfx::fraction(side, sides));
        const Vec3 point = centre + up * 0.05F + out * radius;
        rings_.strip({point, right_of(out), -half_width, pixel}, {point, right_of(out), half_width, pixel},
                     side > 0);
    }
    gfx::add_sprite(glows_, centre + up * 0.03F, gfx::x_axis * radius, gfx::z_axis * radius,
                    glm::vec4(color, 0.22F), 12);
}

void Apparatus::draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const {
    if (pieces_.empty()) return;
    gfx::set_pass(gfx::Pass::opaque);
    for (const Piece& piece : pieces_) {
        brushes.use_colored(view.to_clip * piece.pose);
        piece.prop->faces.draw();
    }
}

void Apparatus::draw_blended(const gfx::Brushes& brushes) {
    if (pieces_.empty()) return;
    brushes.use_sprite();
    glows_.draw();
    if (rings_.vertices.empty()) return;
    brushes.use_wire();
    rings_.draw();
}

std::vector<OtherBall> other_balls(const Setup& setup, const State& state) {
    std::vector<OtherBall> balls;
    for (const Spare& spare : state.run.spares)
        balls.push_back(
            {spare.ball.position, 9 * to_seconds(spare.ticks), is_money_number(setup, spare.number)});
    if (setup.challenge != Challenge::shooting) return balls;

    // The rack that was last emptied stays so until the next is, and is filled behind the player's back.
    const int taken = state.run.taken;
    const int in_turn = rack_in_turn(setup, taken);
    const int emptied = taken >= balls_a_rack ? rack_in_turn(setup, taken - balls_a_rack) : nobody;
    for (int index = 0; index < rack_count; ++index) {
        if (index == emptied) continue;
        const Rack rack = rack_of(setup.court, index);
        for (int place = index == in_turn ? taken % balls_a_rack : 0; place < balls_a_rack; ++place) {
            balls.push_back({racked_ball(rack, place), static_cast<float>(place + 2 * index),
                             is_money_ball(setup, index, place)});
        }
    }
    return balls;
}

}  // namespace recess::hoops
