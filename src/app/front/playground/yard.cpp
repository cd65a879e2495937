#include "app/front/playground/yard.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "app/front/playground/corners/corners.hpp"
#include "app/front/playground/ground.hpp"
#include "app/front/playground/pieces.hpp"
#include "gfx/scenery/furniture.hpp"

namespace recess::app::playground {
namespace {

void add_stand_in(const gfx::Modeller& feet) {
    for (const float side : {-1.0F, 1.0F}) {
        feet.tube({{side * 0.17F, 0, 0}, {side * 0.11F, 0.9F, 0}}, 0.085F, 0.12F, {});
        feet.tube({{side * 0.36F, 0.75F, 0}, {side * 0.2F, 1.34F, 0}}, 0.062F, {});
    }
    feet.orb(up * 1.1F, {0.23F, 0.38F, 0.17F}, {});
    feet.orb(up * 1.65F, Vec3(0.2F), {});
}

void add_stand_ins(Yard& yard) {
    const gfx::Modeller ground(yard.stand_ins);
    for (const Post& post : posts) add_stand_in(ground.at(post.in_plan().position, post.in_plan().yaw));
}

/// Pickets painted like crayons.
void add_picket_fence(const gfx::Modeller& ground, const Vec3& from, const Vec3& to) {
    constexpr float pitch_m = 0.36F;
    for (const float height : {0.3F, 0.72F})
        ground.tube({from + up * height, to + up * height}, 0.035F, cream);
    const int count = static_cast<int>(length(to - from) / pitch_m);
    for (int picket = 0; picket < count; ++picket) {
        const Vec3 foot = mix(from, to, gfx::fraction(picket, count));
        const gfx::Paint colour = picket % 2 == 0 ? cream : crayons[picket / 2 % crayons.size()];
        ground.tube({foot, foot + up * 0.92F}, 0.058F, colour);
        ground.tube({foot + up * 0.92F, foot + up * 1.06F}, 0.058F, 0.006F, colour);
    }
}

void add_boundary(Yard& yard) {
    for (std::size_t corner = 0; corner < boundary.size(); ++corner) {
        const Vec2 from = boundary[corner];
        const Vec2 to = boundary[(corner + 1) % boundary.size()];
        add_picket_fence(yard.scene.add_prop(), {from.x, 0, from.y}, {to.x, 0, to.y});
    }
}

void add_furniture(Yard& yard) {
    constexpr std::array<Vec3, 3> lamps{{{8.2F, 0, 5.6F}, {7.8F, 0, 15.6F}, {-10.6F, 0, -5.6F}}};
    for (const Vec3& lamp : lamps) gfx::add_lamp_post(yard.scene.add_prop().at(lamp, radians(20)));
    gfx::add_bunting(yard.scene.add_prop(), lamps[0] + up * gfx::lamp_hook_m,
                     lamps[1] + up * gfx::lamp_hook_m, yard.random);
    gfx::add_bench(yard.scene.add_prop().at({-8.6F, 0, -7}, radians(130)), yard.random);

    constexpr std::array<Vec3, 9> beds{{{-1.4F, 0, -1.2F},
                                        {6.6F, 0, -1.6F},
                                        {-6.4F, 0, -6.6F},
                                        {7.6F, 0, 11.4F},
                                        {0.2F, 0, 10},
                                        {14, 0, 9.6F},
                                        {-13.4F, 0, -16},
                                        {-12.4F, 0, -7.2F},
                                        {-6.6F, 0, 3.6F}}};
    for (const Vec3& bed : beds) add_flower_bed(yard.scene.add_prop().at(bed), yard.random);
}

}  // namespace

glm::mat4 Motion::at(float time_s) const {
    constexpr float bob_radians_per_s = 1.3F;
    const float lift = bob_m * sine(time_s * bob_radians_per_s + pivot.x + pivot.z);
    const glm::mat4 turned =
        glm::rotate(glm::translate(glm::mat4(1), pivot + up * lift), radians_per_s * time_s, axis);
    return glm::translate(turned, -pivot);
}

gfx::Modeller Yard::add_prop(view::Corner corner) {
    const Site& site = place_of(corner).site;
    return scene.add_prop().at(site.position, site.yaw);
}

gfx::Modeller Yard::add_mover(const gfx::Modeller& frame, const Vec3& axis, float radians_per_s,
                              float bob_m) {
    const Vec3 pivot = frame.to_world({});
    movers.push_back({{.detail = gfx::detail_for(scene.quality)},
                      {pivot, frame.to_world(axis) - pivot, radians_per_s, bob_m}});
    return gfx::Modeller(movers.back().model).at(pivot, yaw_of(frame.to_world(gfx::z_axis) - pivot));
}

Yard model_yard(gfx::Quality quality) {
    Yard yard{.scene = {.quality = quality}};
    yard.scene.surround = paint_ground(quality == gfx::Quality::low ? 28 : 44);
    add_kerbs(yard.scene.add_prop());
    for (const auto add_corner :
         {add_ring, add_trail_head, add_rocket, add_clubhouse, add_cinema, add_lockers, add_workshop}) {
        add_corner(yard);
    }
    add_boundary(yard);
    add_furniture(yard);
    add_stand_ins(yard);
    return yard;
}

}  // namespace recess::app::playground
