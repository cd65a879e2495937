#include "app/front/playground/playground.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <utility>

#include "app/client/live_match.hpp"
#include "app/client/presentations.hpp"
#include "app/front/playground/cast.hpp"
#include "app/front/playground/flight.hpp"
#include "app/front/playground/scenery.hpp"
#include "catalog/catalog.hpp"
#include "gfx/draw/guest.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

using view::Corner;

const Rules& game_on_court() {
    return **std::ranges::find(catalog::games(), Corner::court,
                               [](const Rules* rules) { return presentation_of(*rules).corner; });
}

}  // namespace

struct Playground::Parts final : gfx::Guest {
    explicit Parts(Client& owner) : client(owner) {}

    void start_match(std::uint32_t seed, float head_start_s = 4) {
        match.emplace(game_on_court(), MatchOptions{.seed = seed});
        match->skip(head_start_s);
    }

    /// The yard loads on another thread while the match's view builds its own scene.
    void keep_to(gfx::Quality wanted) {
        if (quality == wanted) return;
        quality = wanted;
        loading = std::async(std::launch::async, playground::load_yard, wanted);
        cast.reset();
    }

    /// A slow drift, as of someone standing there.
    gfx::Camera corner_camera(glm::ivec2 pixels) const {
        playground::Place place = playground::place_of(corner);
        if (!client.settings.reduced_motion())
            place.shot.eye += Vec3{0.22F * sine(time_s * 0.31F), 0.05F * sine(time_s * 0.47F), 0};
        return playground::camera_for(place, pixels, covered);
    }

    gfx::Camera steer(const gfx::Camera& hosts) override {
        const gfx::Camera& camera =
            flight.advance(corner == Corner::court ? hosts : corner_camera(hosts.pixels), delta_s);
        if (!cast)
            cast.emplace(*quality,
                         client.purpose() == Purpose::play ? std::launch::async : std::launch::deferred);
        cast->update(client.settings.look, camera.position, delta_s);
        return camera;
    }

    void draw_opaque(const gfx::Brushes& brushes, const gfx::Camera& camera) override {
        if (loading.valid()) scenery.emplace(loading.get(), *quality);
        cast->draw(camera);
        scenery->draw_opaque(brushes, camera, time_s);
    }

    void draw_blended(const gfx::Brushes& brushes, const gfx::Camera& /*camera*/) override {
        scenery->draw_blended(brushes);
    }

    Client& client;
    std::optional<LiveMatch> match;
    std::optional<gfx::Quality> quality;
    std::future<playground::LitYard> loading;
    std::optional<playground::Scenery> scenery;
    std::optional<playground::Cast> cast;
    playground::Flight flight;
    Corner corner = Corner::home;
    float covered = 0;  ///< The share of the window's width that is under the panel.
    bool cut = true;
    float time_s = 0;
    float delta_s = 0;
};

Playground::Playground(Client& client) : parts_(std::make_unique<Parts>(client)) {
    parts_->keep_to(client.quality());
    parts_->start_match(fresh_seed());
}

Playground::~Playground() = default;

void Playground::fly_to(Corner corner) {
    if (parts_->client.settings.reduced_motion()) return cut_to(corner);
    parts_->corner = corner;
    parts_->flight.take_off();
    if (parts_->cast) parts_->cast->greet(corner);
}

void Playground::swoop_in() {
    constexpr float duration_s = 2.6F;
    constexpr gfx::Camera above{.position = playground::origin + Vec3{10, 5.2F, -18},
                                .yaw = radians(-30),
                                .pitch = radians(-14),
                                .vertical_fov = radians(52)};
    cut_to(Corner::home);
    if (!parts_->client.settings.reduced_motion()) parts_->flight.swoop_from(above, duration_s);
}

void Playground::cut_to(Corner corner) {
    parts_->corner = corner;
    parts_->cut = true;
    parts_->flight.land();
    if (parts_->cast) parts_->cast->greet(corner);
}

void Playground::restart(std::uint32_t seed, float head_start_s) {
    parts_->start_match(seed, head_start_s);
    parts_->time_s = 0;
}

Corner Playground::corner() const {
    return parts_->corner;
}

float Playground::progress() const {
    return parts_->flight.progress();
}

void Playground::turn_podium(float angle) {
    if (parts_->cast) parts_->cast->turn_podium(angle);
}

void Playground::show(float panel_width, float delta_s) {
    constexpr float most_covered = 0.62F;
    constexpr float reframing_lag_s = 0.2F;
    Parts& parts = *parts_;
    Client& client = parts.client;
    const float covered = std::min(panel_width / client.canvas.bounds().width, most_covered);
    const bool at_once = std::exchange(parts.cut, false) || client.settings.reduced_motion();
    parts.covered = at_once ? covered : ui::follow(parts.covered, covered, reframing_lag_s, delta_s);
    parts.time_s += delta_s;
    parts.delta_s = delta_s;
    parts.keep_to(client.quality());

    if (parts.match->finished()) parts.start_match(fresh_seed());
    view::Frame frame = parts.match->advance(delta_s);
    frame.camera.mode = view::CameraMode::backdrop;
    frame.guest = &parts;
    client.show(parts.match->rules(), frame, WithHud::no);
}

}  // namespace recess::app
