#include "games/trail/view/models/models.hpp"

namespace recess::trail {

gfx::Model model_of(Piece piece) {
    gfx::Model model;
    const gfx::Modeller at(model);
    switch (piece) {
        case Piece::cube: model_cube(at); break;
        case Piece::enemy: model_enemy(at); break;
        case Piece::hat: model_hat(at); break;
        case Piece::pack: model_pack(at); break;
        case Piece::spikes: model_spikes(at); break;
        case Piece::rotor: model_rotor(at); break;
        case Piece::puff: at.orb({}, Vec3(1), gfx::paint(0xFFFFFF, 0.6F), 5); break;
        case Piece::star: model_star(at); break;
        case Piece::scrap: at.box({}, {1, 0.6F, 0.03F}, gfx::paint(0xFFFFFF, 0.6F)); break;
        case Piece::chevron: model_chevron(at); break;
        case Piece::ring: model_ring(at); break;
        case Piece::hole_rim: model_hole_rim(at); break;
        case Piece::tuft: model_tuft(at); break;
        case Piece::slab: model_slab(at); break;
        case Piece::block: model_block(at); break;
        case Piece::mossy_block: model_mossy_block(at); break;
        case Piece::far_block: model_far_block(at); break;
        case Piece::hoop: model_hoop(at); break;
        case Piece::storm: model_storm(at); break;
        case Piece::plaza: model_plaza(at); break;
        case Piece::root: model_root(at); break;
        case Piece::lantern: model_lantern(at); break;
        case Piece::flagpole: model_flagpole(at); break;
        case Piece::pennant: model_pennant(at); break;
        case Piece::arch: model_arch(at); break;
        case Piece::flowers: model_flowers(at); break;
        case Piece::toadstools: model_toadstools(at); break;
        case Piece::boulder: model_boulder(at); break;
        case Piece::fence: model_fence(at); break;
        case Piece::tent: model_tent(at); break;
        case Piece::cottage: model_cottage(at); break;
        case Piece::windmill: model_windmill(at); break;
        case Piece::sails: model_sails(at); break;
        case Piece::lighthouse: model_lighthouse(at); break;
        case Piece::waterfall: model_waterfall(at); break;
        case Piece::island: model_island(at); break;
        case Piece::crag: model_crag(at); break;
        case Piece::balloon: model_balloon(at); break;
        case Piece::rainbow: model_rainbow(at); break;
    }
    return model;
}

void add_facet(const gfx::Modeller& at, std::initializer_list<Vec3> corners, const Vec3& inside,
               const gfx::Paint& paint) {
    const Vec3* corner = corners.begin();
    Vec3 normal = cross(corner[1] - corner[0], corner[2] - corner[0]);
    if (dot(normal, corner[0] - inside) < 0) normal = -normal;
    for (const Vec3& point : corners) at.vertex(point, direction_of(normal), paint);
    at.close_face(static_cast<std::uint32_t>(corners.size()));
}

}  // namespace recess::trail
