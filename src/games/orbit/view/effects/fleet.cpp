#include "games/orbit/view/effects/fleet.hpp"

#include "core/looks.hpp"
#include "games/orbit/view/cameras.hpp"
#include "view/look.hpp"

namespace recess::orbit {
namespace {

constexpr float trail_s = 1.3F;
constexpr float wake_apart_s = 0.05F;
constexpr Vec3 shield_color = gfx::rgb(0x6CE0FF);

Vec3 placed(const glm::mat4& place, const Vec3& point) {
    return {place * glm::vec4(point, 1)};
}

float burn_of(const Ship& ship) {
    constexpr std::array by_engine{1.0F, 2.2F, 0.35F, 0.0F};
    return ship.flying ? by_engine[static_cast<std::size_t>(ship.engine)] : 0;
}

}  // namespace

Design design_of(const Moment& moment, int ship) {
    if (ship >= std::ssize(moment.roster.seats)) return Design::raider;
    return static_cast<Design>(looks::choice(moment.roster.seats[ship].look, looks::Part::face) %
                               pilot_designs);
}

void Craft::update(const Moment& moment, int index) {
    const Ship& ship = moment.state.ships[index];
    if (moment.cut || ship.lives != lives_) {
        *this = {};
        now_.burn = burn_of(ship);
    }
    lives_ = ship.lives;
    const float passed_s = std::abs(moment.delta_s);
    shield_hit_ = approach(shield_hit_, 0, passed_s / 0.45F);
    hull_hit_ = approach(hull_hit_, 0, passed_s / 0.25F);
    muzzle_ = approach(muzzle_, 0, passed_s / 0.1F);
    for (const Event& event : moment.events) {
        if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && hit->ship == index)
            (hit->shielded ? shield_hit_ : hull_hit_) = 1;
        if (const auto* fire = std::get_if<Fire>(&event); fire != nullptr && fire->ship == index) muzzle_ = 1;
    }

    const Tuning& tuning = moment.setup.tuning;
    const float full_hull =
        tuning.ship.hull * (index < moment.setup.seats ? 1 : tuning.waves.raider_strength);
    now_ = {placement(ship.position, Attitude(ship.nose, ship.top).rolled(ship.bank)), moment.time_s,
            mix(now_.burn, burn_of(ship), view::ease_share(0.07F, passed_s)),
            ramp(0.75F * full_hull, 0.3F * full_hull, ship.hull)};
    std::erase_if(wake_, [&](const Wake& it) {
        return it.time_s > moment.time_s || it.time_s < moment.time_s - trail_s;
    });
    if (ship.flying && (wake_.empty() || moment.time_s - wake_.front().time_s >= wake_apart_s))
        wake_.push_front(now_);
}

glm::vec4 Craft::flash() const {
    return hull_hit_ > 0 ? gfx::rgba(0xFFE0B0, 0.8F * hull_hit_)
                         : glm::vec4(shield_color, 0.4F * shield_hit_);
}

void Craft::sketch(const Moment& moment, int index, std::span<const Nozzle> nozzles, Draft& draft) const {
    const Ship& ship = moment.state.ships[index];
    const Vec3 color = gfx::rgb(color_of(moment.setup, moment.state, index));
    for (const Nozzle& nozzle : nozzles) sketch_trail(nozzle, color, draft.glows);
    sketch_smoke(draft.glows);
    if (!ship.flying) return;
    draft.ships.push_back({now_.place, design_of(moment, index), color, flash()});
    for (const Nozzle& nozzle : nozzles) sketch_flame(nozzle, color, draft.glows);
    sketch_shield(ship, color, draft.glows);
    if (muzzle_ > 0)
        draft.glows.disc(placed(now_.place, {0, 0, 4.5F}), 2.6F, shine(mix(color, Vec3(1), 0.6F), muzzle_));
    // From afar a hull is a few pixels, so it carries a halo of its team's colour.
    const float pixel_m = draft.glows.pixel_at(ship.position);
    if (pixel_m > 0.1F)
        draft.glows.disc(ship.position, std::max(8.0F, 16 * pixel_m),
                         shine(color, 0.75F * ramp(0.1F, 0.3F, pixel_m)));
}

// It keeps its place in the picture whatever the field of view.
void Craft::sketch_cockpit(const Moment& moment, const gfx::Camera& camera, Draft& draft) const {
    const float widening = std::tan(camera.vertical_fov / 2) / std::tan(gfx::Camera{}.vertical_fov / 2);
    const Attitude seat = attitude_of(camera).rolled(0.06F * moment.ship().bank * moment.preferences.roll);
    draft.ships.push_back(
        {.place = glm::scale(placement(camera.position, seat, 0.6F), {widening, widening, 1}),
         .color = gfx::rgb(color_of(moment.setup, moment.state, moment.subject)),
         .flash = flash() * glm::vec4(1, 1, 1, 0.5F),
         .cockpit = true});
}

void Craft::sketch_trail(const Nozzle& nozzle, const Vec3& color, Glows& glows) const {
    schema::List<Glows::Knot, static_cast<int>(trail_s / wake_apart_s) + 4> knots;
    const auto add = [&](const Wake& it) {
        const float left = 1 - (now_.time_s - it.time_s) / trail_s;
        const float strength = square(left) * std::min(it.burn, 1.3F) * 0.75F;
        knots.push_back({placed(it.place, nozzle.position),
                         nozzle.radius * (0.35F + 0.3F * it.burn) * (0.4F + 0.6F * left),
                         glm::vec4(mix(color, Vec3(1), 0.15F * it.burn * left), 0.5F) * strength});
    };
    add(now_);
    for (const Wake& it : wake_) {
        if (it.time_s < now_.time_s) add(it);
    }
    knots[knots.size() - 1].color = {};
    glows.ribbon({knots.data(), knots.size()}, 1.4F);
}

void Craft::sketch_flame(const Nozzle& nozzle, const Vec3& color, Glows& glows) const {
    const float burn = now_.burn * (1 + 0.08F * sine(now_.time_s * 61 + nozzle.position.x * 3));
    const Vec3 mouth = placed(now_.place, nozzle.position - Vec3(0, 0, 0.3F));
    const Vec3 astern = Vec3(now_.place[2]) * -nozzle.radius;
    const float lit = std::min(burn, 1.0F);
    glows.disc(mouth, nozzle.radius * (2.2F + 0.8F * burn), shine(color, 0.3F + 0.6F * lit));
    for (int step = 0; step < 5; ++step) {
        const float along = static_cast<float>(step) / 5;
        glows.disc(mouth + astern * (3.4F * burn * along), nozzle.radius * (1.15F - 0.8F * along),
                   shine(mix(Vec3(1), color, 0.3F + 0.7F * along), 0.6F * lit), 1.5F);
    }
}

void Craft::sketch_smoke(Glows& glows) const {
    for (const Wake& it : wake_) {
        const float done = (now_.time_s - it.time_s) / trail_s;
        if (it.harm <= 0) continue;
        const Vec3 drift = Vec3(sine(it.time_s * 91), sine(it.time_s * 57), 0) * (2 * done);
        const Vec3 color = mix(gfx::rgb(0xFF9A2A), gfx::rgb(0x6A5C80), ramp(0, 0.16F, done));
        glows.disc(placed(it.place, Vec3(0.5F, 0.5F, -2) + drift), 0.7F + 2.4F * done,
                   coat(color, 0.6F * it.harm * (1 - done)), 2);
    }
}

void Craft::sketch_shield(const Ship& ship, const Vec3& color, Glows& glows) const {
    constexpr float radius_m = 4.6F;
    const Vec3 centre = ship.position;
    if (shield_hit_ > 0)
        glows.bubble(centre, radius_m * (1.15F - 0.15F * shield_hit_), shine(shield_color, shield_hit_));
    if (ship.protection_ticks > 0) {
        const float pulse = 0.6F + 0.15F * sine(now_.time_s * 7);
        glows.bubble(
            centre, radius_m,
            shine(mix(color, Vec3(1), 0.5F), pulse * ramp(0, 0.4F, to_seconds(ship.protection_ticks))));
    }
    const float arriving = ramp(0.5F, 0, to_seconds(ship.age_ticks));
    if (arriving > 0) glows.glint(centre, 16 * arriving, arriving, shine(Vec3(1), arriving));
}

void sketch_torpedoes(const Moment& moment, Glows& glows) {
    constexpr float tail_s = 0.16F;
    for (const Torpedo& torpedo : moment.state.torpedoes) {
        const Vec3 color = gfx::rgb(color_of(moment.setup, moment.state, torpedo.owner));
        const Vec3 pale = mix(color, Vec3(1), 0.55F);
        const float left_s = to_seconds(torpedo.expiry_tick) - moment.time_s;
        const float age_s = std::max(moment.setup.tuning.torpedo.life_s - left_s, 0.0F);
        const float bright = ramp(0, 0.2F, left_s);
        // The tail bends as the path did, and never reaches back past the tube.
        const Vec3 pull = moment.sky.gravity(torpedo.position, 0);
        std::array<Glows::Knot, 4> tail;
        for (std::size_t knot = 0; knot < tail.size(); ++knot) {
            const float along = static_cast<float>(knot) / 3;
            const float ago_s = along * std::min(tail_s, 0.6F * age_s);
            tail[knot] = {torpedo.position - (torpedo.velocity - pull * (ago_s / 2)) * ago_s,
                          0.7F - 0.5F * along, shine(mix(pale, color, along), (1 - along) * bright)};
        }
        glows.ribbon(tail, 1.3F);
        const float size = std::max(1.0F, 3.6F * glows.pixel_at(torpedo.position));
        glows.disc(torpedo.position, 3.4F * size, glm::vec4(color, 0.4F) * bright);
        glows.glint(torpedo.position, 4.5F * size, 5 * age_s + static_cast<float>(torpedo.id % 7),
                    shine(pale, bright));
        glows.disc(torpedo.position, size, coat(Vec3(1), bright), 2);
    }
}

}  // namespace recess::orbit
