#include "games/duel/view/effects.hpp"

#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "gfx/color.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/model/paths.hpp"
#include "gfx/people/stock.hpp"

namespace recess::duel {
namespace {

constexpr float burst_s = 0.22F;
constexpr float streak_s = 0.16F;
constexpr Vec3 special_color = gfx::rgb(0xFFD166);

/// A flat star that faces the camera. Uneven points make it a crack, and even ones a badge.
struct Star {
    Vec3 center{};
    float radius = 0;
    int points = 5;
    float turn = 0;
    float unevenness = 0;
    std::uint32_t color = 0;

    void add_to(gfx::Batch<gfx::ColorVertex>& batch, const gfx::Viewpoint& view) const {
        const gfx::Pixel paint = gfx::to_pixel(gfx::rgba(color, 0));
        for (int corner = 0; corner <= 2 * points; ++corner) {
            const float angle = turn + pi * gfx::fraction(corner, points);
            const float shortening = unevenness * gfx::fraction(corner * 5 % points, points);
            const float reach = radius * (corner % 2 == 0 ? 1 - shortening : 0.44F - 0.2F * unevenness);
            const Vec3 edge = center + (view.right * sine(angle) + view.upward * cosine(angle)) * reach;
            batch.strip({center, paint}, {edge, paint}, corner > 0);
        }
    }
};

void add_rung(gfx::Batch<gfx::WireVertex>& batch, const Vec3& at, const Vec3& along, float radius,
              const glm::vec4& color, bool joined) {
    const gfx::Pixel pixel = gfx::to_pixel(glm::vec4(Vec3(color), 1) * color.a);
    batch.strip({at, along, -radius, pixel}, {at, along, radius, pixel}, joined);
}

}  // namespace

void Effects::update(const Moment& moment) {
    const float delta_s = std::abs(moment.delta_s);
    time_s_ = moment.time_s;
    if (moment.cut) {
        particles_.clear();
        bursts_.clear();
        streaks_ = {};
    }
    particles_.step(delta_s);
    for (Burst& burst : bursts_) burst.age_s += delta_s;
    std::erase_if(bursts_, [](const Burst& burst) { return burst.age_s > burst_s; });
    for (const Event& event : moment.events) react(moment, event);

    dizzy_heads_.clear();
    for (const int seat : {0, 1}) {
        follow_limb(moment, seat);
        const Fighter& fighter = moment.state.fighters[seat];
        if (fighter.act == Act::broken)
            dizzy_heads_.emplace_back(body_of(fighter).volume(Part::head).middle(), 0);
    }
}

void Effects::react(const Moment& moment, const Event& event) {
    const auto feet = [&](int seat) { return Vec3(moment.state.fighters[seat].position.x, 0, 0); };
    if (const auto* hit = std::get_if<Hit>(&event)) {
        const Vec3 spot{hit->position, 0};
        const float weight = ramp(5, 40, hit->force);
        bursts_.push_back({spot, mix(0.2F, 0.36F, weight), hit->blocked});
        particles_.strike_sparks(spot, mix(3.0F, 6.0F, weight),
                                 hit->blocked ? 4 : static_cast<int>(mix(7.0F, 26.0F, weight)));
        particles_.raise_dust(feet(other(hit->attacker)), {}, 1.0F, static_cast<int>(5 * weight));
    } else if (const auto* broken = std::get_if<GuardBreak>(&event)) {
        constexpr std::array<std::uint32_t, 2> shards{0x3DE0FF, 0xE0FAFF};
        particles_.throw_confetti(feet(broken->fighter) + up * 1.3F, up * 2.5F, shards, 30);
    } else if (const auto* land = std::get_if<Land>(&event)) {
        particles_.raise_dust(feet(land->fighter), {}, land->fallen ? 2.6F : 1.2F, land->fallen ? 10 : 4);
    } else if (const auto* dash = std::get_if<Dash>(&event)) {
        particles_.raise_dust(feet(dash->fighter), {}, 1, 4);
    } else if (const auto* over = std::get_if<MatchOver>(&event); over != nullptr && over->winner != nobody) {
        const std::array<std::uint32_t, 3> colors{gfx::stock_kit(over->winner).top, 0xFFF8EC, 0xFFC933};
        for (const float side : {-1.0F, 1.0F}) {
            particles_.throw_confetti(feet(over->winner) + Vec3(2 * side, 0.5F, -1), {-2 * side, 7, 1},
                                      colors, 70);
        }
    }
}

void Effects::follow_limb(const Moment& moment, int seat) {
    const Fighter& fighter = moment.state.fighters[seat];
    Streak& streak = streaks_[seat];
    for (Trace& trace : streak.traces)
        trace.age_s += moment.state.pause_ticks > 0 ? 0 : std::abs(moment.delta_s);
    while (!streak.traces.empty() && streak.traces.front().age_s > streak_s) streak.traces.pop_front();
    streak.charge = 0;
    const Stage stage = stage_of(moment.setup, fighter);
    if (stage != Stage::windup && stage != Stage::swing) return;

    const Move& move = moment.setup.moves[fighter.strike.move];
    const Vec3& local = fighter.form.tips[move.limb];
    streak.tip = {fighter.to_plane(local), -local.x};
    streak.color = move.special ? special_color : mix(gfx::rgb(gfx::stock_kit(seat).top), Vec3(1), 0.7F);
    streak.width = mix(0.05F, 0.12F, ramp(5, 35, move.value));
    const float wound = ramp(0, move.windup_s, to_seconds(fighter.act_ticks));
    streak.charge = wound * (move.special ? 0.7F : 0.2F + 1.6F * streak.width);
    if (stage == Stage::windup) streak.traces.clear();
    // Behind the fighter, whom it would otherwise veil.
    const Vec3 behind{streak.tip.x, streak.tip.y, -0.15F};
    if (streak.traces.empty() || length(streak.traces.back().position - behind) > 0.02F)
        streak.traces.push_back({behind});
}

void Effects::draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) {
    particles_.draw_opaque(brushes, view);
    stars_.clear();
    for (const Burst& burst : bursts_) {
        if (!burst.blocked) add_star(burst, view);
    }
    add_dizziness(view);
    gfx::set_pass(gfx::Pass::two_sided);
    brushes.use_colored(view.to_clip);
    stars_.draw();
}

void Effects::draw_blended(const gfx::Brushes& brushes, const gfx::Viewpoint& view) {
    particles_.draw_blended(brushes, view);
    ribbons_.clear();
    glows_.clear();
    for (const Streak& streak : streaks_) {
        add_streak(streak);
        if (streak.charge == 0) continue;
        // With no alpha, a colour adds to what is behind it.
        gfx::add_sprite(glows_, streak.tip, view.right * streak.charge, view.upward * streak.charge,
                        gfx::to_pixel({streak.color * 0.8F, 0.25F}), 1.3F);
    }
    for (const Burst& burst : bursts_) {
        if (burst.blocked) add_ripple(burst, view);
    }
    brushes.use_sprite();
    glows_.draw();
    brushes.use_wire();
    ribbons_.draw();
}

/// Three stars, one inside another.
void Effects::add_star(const Burst& burst, const gfx::Viewpoint& view) {
    const float age = burst.age_s / burst_s;
    const Vec3 to_eye = direction_of(view.eye - burst.position);
    Star star{.center = burst.position + to_eye * 0.08F,
              .radius = burst.radius * mix(0.6F, 1.0F, ramp(0, 0.15F, age)) * smooth_ramp(1, 0.45F, age),
              .points = 9,
              .turn = 7 * burst.position.y,
              .unevenness = 0.5F};
    for (const std::uint32_t color : {0xFF5A3CU, 0xFFC933U, 0xFFFDF0U}) {
        star.color = color;
        star.add_to(stars_, view);
        star.center += to_eye * 0.01F;
        star.radius *= 0.76F;
    }
}

void Effects::add_ripple(const Burst& burst, const gfx::Viewpoint& view) {
    constexpr int sides = 20;
    const float age = burst.age_s / burst_s;
    const Vec3 center = burst.position + direction_of(view.eye - burst.position) * 0.25F;
    for (const float scale : {1.2F, 0.7F}) {
        for (int corner = 0; corner <= sides; ++corner) {
            const float angle = 2 * pi * gfx::fraction(corner, sides);
            const Vec3 out = view.right * (0.55F * sine(angle)) + view.upward * cosine(angle);
            const Vec3 along = view.right * (0.55F * cosine(angle)) - view.upward * sine(angle);
            add_rung(ribbons_, center + out * (scale * burst.radius * mix(0.5F, 1.3F, std::sqrt(age))), along,
                     0.022F * (1 - age), gfx::rgba(scale > 1 ? 0x3DE0FF : 0xF0FCFF), corner > 0);
        }
    }
}

void Effects::add_streak(const Streak& streak) {
    const auto& traces = streak.traces;
    for (std::size_t i = 0; traces.size() > 1 && i < traces.size(); ++i) {
        const Vec3 along =
            traces[std::min(i + 1, traces.size() - 1)].position - traces[i > 0 ? i - 1 : 0].position;
        const float fresh = i == 0 ? 0 : 1 - traces[i].age_s / streak_s;
        add_rung(ribbons_, traces[i].position, direction_of(along), streak.width * (0.1F + fresh),
                 {streak.color, 0.75F * fresh}, i > 0);
    }
}

void Effects::add_dizziness(const gfx::Viewpoint& view) {
    constexpr int count = 4;
    for (const Vec3& head : dizzy_heads_) {
        for (int star = 0; star < count; ++star) {
            const float angle = 6 * time_s_ + 2 * pi * gfx::fraction(star, count);
            const Vec3 center = head + heading(angle) * 0.28F + up * (0.3F - 0.05F * cosine(angle));
            Star{.center = center, .radius = 0.07F, .turn = angle, .color = 0xFFD84A}.add_to(stars_, view);
        }
    }
}

}  // namespace recess::duel
