#include "games/hoops/view/challenges/ghost.hpp"

#include "games/hoops/rules/challenges/challenge.hpp"
#include "gfx/gl/state.hpp"

namespace recess::hoops {
namespace {

constexpr Vec3 ghost_blue{0.3F, 0.77F, 1};

}  // namespace

void Ghost::update(const Moment& moment, const gfx::People& people) {
    const State& state = *moment.ghost;
    performers_.update({.setup = moment.setup,
                        .roster = moment.roster,
                        .state = state,
                        .time_s = moment.time_s,
                        .delta_s = moment.delta_s,
                        .real_delta_s = moment.real_delta_s,
                        .cut = moment.cut,
                        .camera = moment.camera});
    const Vec3& feet = state.players[challenger].position;
    const float apart = std::min(flat_distance(feet, moment.camera.position),
                                 flat_distance(feet, moment.state.players[challenger].position));
    opacity_ = 0.62F * ramp(1.2F, 2.8F, apart);
    if (opacity_ > 0) shape_body(people, moment.camera.position);

    balls_.clear();
    if (moment.setup.challenge == Challenge::defending) return;
    add_ball(moment, performers_.ball().position);
    for (const Spare& spare : state.run.spares) {
        if (spare.worth > 0) add_ball(moment, spare.ball.position);
    }
}

/// From the coarse hull that casts the body's shadow, paler toward its outline.
void Ghost::shape_body(const gfx::People& people, const Vec3& eye) {
    hull_.clear();
    people.cast_shadows(performers_.figures().first(1), hull_);
    const std::vector<Vec3>& points = hull_.vertices;
    normals_.assign(points.size(), Vec3{});
    for (std::size_t i = 0; i + 2 < hull_.indices.size(); i += 3) {
        const std::array corners{hull_.indices[i], hull_.indices[i + 1], hull_.indices[i + 2]};
        const Vec3 normal =
            cross(points[corners[1]] - points[corners[0]], points[corners[2]] - points[corners[0]]);
        for (const std::uint32_t corner : corners) normals_[corner] += normal * 1000.0F;
    }
    body_.clear();
    body_.indices = hull_.indices;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float rim = 1 - std::abs(dot(direction_of(normals_[i]), direction_of(eye - points[i])));
        body_.vertices.push_back({points[i], gfx::to_pixel({mix(ghost_blue, Vec3(1), rim), 0})});
    }
}

void Ghost::add_ball(const Moment& moment, const Vec3& position) {
    const gfx::Viewpoint view(moment.camera);
    const float reach = 1.25F * moment.setup.tuning.ball.radius;
    const float opacity = 0.8F * ramp(1.5F, 3.5F, length(position - view.eye));
    gfx::add_sprite(balls_, position, view.right * reach, view.upward * reach,
                    glm::vec4(mix(ghost_blue, Vec3(1), 0.3F), opacity), 7);
}

void Ghost::draw_blended(const gfx::Brushes& brushes, const gfx::Camera& camera) {
    if (!balls_.vertices.empty()) {
        brushes.use_sprite();
        balls_.draw();
    }
    if (opacity_ == 0) return;
    // Depth alone comes first, so that only the nearest surface shows and limbs do not shine through.
    brushes.use_colored(camera.view_projection());
    gfx::set_pass(gfx::Pass::two_sided);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    body_.draw();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gfx::set_pass(gfx::Pass::blended);
    glDepthFunc(GL_LEQUAL);
    glBlendColor(0, 0, 0, opacity_);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    body_.draw();
    gfx::set_pass(gfx::Pass::blended);
}

}  // namespace recess::hoops
