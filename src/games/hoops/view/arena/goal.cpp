#include "games/hoops/view/arena/goal.hpp"

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/machines/machine_models.hpp"
#include "gfx/gl/state.hpp"

namespace recess::hoops {
namespace {

constexpr float cord_radius_m = 0.0095F;

gfx::LitModel lit_ring(const Court& court, int team, const gfx::VertexLight& lighting, gfx::Detail detail) {
    gfx::Model model{.detail = detail};
    add_ring(gfx::Modeller(model), court, team);
    return lighting.bake(model);
}

}  // namespace

Goal::Goal(const Setup& setup, int team, const gfx::VertexLight& lighting, gfx::Detail detail, bool draft)
    : team_(team),
      hoop_(hoop_of(setup.court, team)),
      hinge_(hoop_.ring - hoop_.out * (setup.court.basket.ring_radius + setup.court.basket.board_gap)),
      lighting_(lighting),
      ring_(lit_ring(setup.court, team, lighting, detail)),
      net_(hoop_.ring - up * setup.court.basket.tube_radius,
           setup.court.basket.ring_radius + setup.court.basket.tube_radius / 2, setup.tuning.ball.radius),
      strand_{gfx::Path(ClothNet::rows), cord_radius_m, cord_radius_m, gfx::paint(0xFFF8EC, 0.7F)} {
    const bool slides = !stands_still(setup.court, team);
    if (!slides && !draft) return;
    gfx::Model model{.detail = detail};
    add_backstop(gfx::Modeller(model), setup.court, team);
    if (slides) add_trolley(gfx::Modeller(model).at(flat(hoop_.pole_top)));
    backstop_.emplace(lighting.bake(model));
}

void Goal::update(const Moment& moment, const Vec3& ball) {
    slide_.x = moment.state.slides[team_];
    const Vec3 from_rest = ball - slide_;
    if (moment.cut) {
        net_.hang_still();
        dip_ = dip_rate_ = 0;
        last_ball_ = from_rest;
    }
    const bool at_this_end = dot(ball, hoop_.out) < 0;
    if (at_this_end) {
        for (const Event& event : moment.events) react(event, moment);
    }
    const float delta_s = std::abs(moment.delta_s);
    swing_ring(delta_s);
    net_.advance(delta_s, ring_pose(), std::exchange(last_ball_, from_rest), from_rest);
}

void Goal::react(const Event& event, const Moment& moment) {
    constexpr float dunk_kick = 13;  // rad/s.
    constexpr float kick_per_speed = 0.3F;
    if (std::holds_alternative<Dunk>(event)) dip_rate_ += dunk_kick;
    const auto* bounce = std::get_if<Bounce>(&event);
    if (bounce == nullptr) return;
    if (bounce->surface == Surface::ring) dip_rate_ += bounce->speed * kick_per_speed;
    if (bounce->surface == Surface::board) net_.tug(hoop_.out * (bounce->speed * 0.08F));
    if (bounce->surface == Surface::net) net_.tug(limit_length(moment.state.ball.velocity, 6) * 0.6F);
}

/// The exact motion of a damped spring, so that it rings the same at any frame rate.
void Goal::swing_ring(float delta_s) {
    constexpr float pulsatance = 2 * pi * 6.5F;
    constexpr float decay_rate = 5;
    const float fade = std::exp(-decay_rate * delta_s);
    const float in_phase = std::cos(pulsatance * delta_s);
    const float quadrature = std::sin(pulsatance * delta_s);
    const float swing = (dip_rate_ + decay_rate * dip_) / pulsatance;
    const float dip = fade * (dip_ * in_phase + swing * quadrature);
    dip_rate_ = fade * pulsatance * (swing * in_phase - dip_ * quadrature) - decay_rate * dip;
    dip_ = dip;
}

glm::mat4 Goal::ring_pose() const {
    return glm::translate(glm::rotate(glm::translate(glm::mat4(1), hinge_), dip_, cross(up, hoop_.out)),
                          -hinge_);
}

bool Goal::may_show(const gfx::Viewpoint& view) const {
    constexpr float reach_m = 1;
    const gfx::Bounds& bounds = (backstop_ ? *backstop_ : ring_).bounds;
    return view.frustum.may_see({bounds.low + slide_ - reach_m, bounds.high + slide_ + reach_m});
}

void Goal::draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const {
    if (!may_show(view)) return;
    gfx::set_pass(gfx::Pass::opaque);
    const glm::mat4 to_clip = glm::translate(view.to_clip, slide_);
    brushes.use_colored(to_clip * ring_pose());
    ring_.faces.draw();
    if (!backstop_) return;
    brushes.use_colored(to_clip);
    backstop_->faces.draw();
}

void Goal::draw_blended(const gfx::Brushes& brushes, const gfx::Viewpoint& view) {
    if (!may_show(view)) return;
    const glm::mat4 slid = glm::translate(glm::mat4(1), slide_);
    brushes.use_wire(slid * ring_pose());
    ring_.wires.draw();

    // Two strands leave each hook, one winding each way.
    strands_.clear();
    for (int hook = 0; hook < ClothNet::columns; ++hook) {
        for (const int winding : {0, ClothNet::columns - 1}) {
            for (int row = 0; row < ClothNet::rows; ++row)
                strand_.path[row] = net_.knot(row, hook + winding * row);
            lighting_.add_wire(strand_, view.eye - slide_, strands_);
        }
    }
    brushes.use_wire(slid);
    strands_.draw();
    if (backstop_) backstop_->wires.draw();
}

}  // namespace recess::hoops
