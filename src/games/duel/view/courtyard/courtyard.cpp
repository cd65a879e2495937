#include "games/duel/view/courtyard/courtyard.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "games/duel/view/courtyard/grounds.hpp"
#include "gfx/bake/cached_bake.hpp"
#include "gfx/gl/state.hpp"

namespace recess::duel {

Courtyard::Courtyard(gfx::Quality quality)
    : Courtyard(quality, gfx::cached_bake({}, fmt::format("courtyard-{}", static_cast<int>(quality)),
                                          [quality] { return model_courtyard(quality); })) {}

Courtyard::Courtyard(gfx::Quality quality, gfx::BakedScene scene)
    : stage_(scene.light, quality, scene.shade),
      effects_(scene.light),
      audience_(place_onlookers()),
      crowd_(scene.light, quality),
      set_(std::move(scene), quality) {}

void Courtyard::update(const Moment& moment) {
    effects_.update(moment);
    if (moment.cut) audience_.calm();
    for (const Event& event : moment.events) stir_onlookers(event);
    const auto& [first, second] = moment.state.fighters;
    audience_.update(std::abs(moment.delta_s), {(first.position + second.position) / 2.0F, 0});
}

void Courtyard::stir_onlookers(const Event& event) {
    using view::Reaction;
    const auto split = [&](int team, Reaction theirs, Reaction others, float duration_s) {
        audience_.stir(team, theirs, duration_s);
        audience_.stir(other(team), others, 0.7F * duration_s);
    };
    if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->damage >= 15) {
        split(hit->attacker, hit->damage >= 25 ? Reaction::cheer : Reaction::clap, Reaction::groan, 1.4F);
    } else if (const auto* broken = std::get_if<GuardBreak>(&event)) {
        split(broken->fighter, Reaction::groan, Reaction::hope, 1.6F);
    } else if (const auto* end = std::get_if<RoundEnd>(&event); end != nullptr && end->winner != nobody) {
        split(end->winner, Reaction::cheer, Reaction::groan, 4);
    } else if (const auto* over = std::get_if<MatchOver>(&event); over != nullptr && over->winner != nobody) {
        split(over->winner, Reaction::cheer, Reaction::clap, 12);
    } else if (std::holds_alternative<RoundStart>(event)) {
        split(0, Reaction::clap, Reaction::clap, 1.2F);
    }
}

void Courtyard::draw(const Moment& moment, const gfx::People& people, std::span<const gfx::Figure> fighters,
                     gfx::Guest* guest) {
    shadows_.clear();
    people.cast_shadows(fighters, shadows_);
    stage_.begin(moment.camera, shadows_, moment.time_s, moment.preferences.render_scale);
    const gfx::Viewpoint view(stage_.camera());
    people.draw(fighters, moment.camera);
    if (guest != nullptr) guest->draw_opaque(brushes_, stage_.camera());
    crowd_.draw_opaque(audience_, stage_);
    effects_.draw_opaque(brushes_, view);
    draw_petals(view, moment.time_s);
    set_.draw_backdrop(brushes_, view, shadows_, moment.time_s);
    crowd_.draw_blended(audience_, view);
    set_.draw_veils(brushes_, view);
    effects_.draw_blended(brushes_, view);
    if (guest != nullptr) guest->draw_blended(brushes_, stage_.camera());
    stage_.finish();
}

/// Each petal's place follows from the time alone, so they run backward in a replay that does.
void Courtyard::draw_petals(const gfx::Viewpoint& view, float time_s) {
    constexpr int count = 150;
    constexpr float top_m = 5.5F;
    petals_.clear();
    Random random;
    for (int petal = 0; petal < count; ++petal) {
        const Vec3 start{random.between(-5, 11), top_m, random.between(-7, 1.6F)};
        const float laps = time_s * random.between(0.07F, 0.12F);
        const float fallen = glm::fract(laps + random.unit());
        const float spin = random.between(2, 4) * time_s + static_cast<float>(petal);
        const Vec3 center = start + Vec3(-6 * fallen + 0.12F * sine(0.7F * spin), -top_m * fallen, 0);
        const Vec3 along = look_direction(0.6F * spin, 0.8F * sine(spin)) * 0.042F;
        const Vec3 across = cross(along, look_direction(spin, 0.6F)) * 0.75F;
        const gfx::Pixel tip = gfx::to_pixel(gfx::rgba(0xFFE0EA, 0));
        const gfx::Pixel stem = gfx::to_pixel(gfx::rgba(0xF888B4, 0));
        petals_.quad({center - along, stem}, {center + 0.3F * along + across, tip}, {center + along, tip},
                     {center + 0.3F * along - across, stem});
    }
    gfx::set_pass(gfx::Pass::two_sided);
    brushes_.use_colored(view.to_clip);
    petals_.draw();
}

}  // namespace recess::duel
