#include "view/hud/banner.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/random.hpp"
#include "ui/ease.hpp"

namespace recess::view {
namespace {

void draw_sparks(ui::Canvas& canvas, Vec2 centre, const ui::Colour& colour, float age_s) {
    constexpr int sparks = 18;
    constexpr float life_s = 0.9F;
    if (age_s >= life_s) return;
    Random random;
    for (int i = 0; i < sparks; ++i) {
        const Vec2 direction = ui::clock_hand(2 * pi * static_cast<float>(i) / sparks) * Vec2{2.6F, 1};
        const float reach = random.between(85, 140) * ui::ease_out(age_s / life_s);
        const Vec2 at = centre + direction * reach + Vec2{0, 30 * square(age_s)};
        const ui::Canvas::Layer shrink(canvas, {.scale = ramp(life_s, life_s / 2, age_s), .pivot = at});
        if (i % 2 == 0) {
            canvas.icon(ui::Icon::star, at, 32, ui::theme::gold);
        } else {
            canvas.disc(at, 7, i % 4 == 1 ? ui::theme::paper : colour);
        }
    }
}

void draw_caption(ui::Canvas& canvas, const Banner& banner, Vec2 centre) {
    constexpr float height = 40;
    constexpr ui::TextStyle words{.font = ui::Font::heading, .size = 23, .tracking = 0.3F, .max_width = 460};
    constexpr ui::TextStyle gain{.font = ui::Font::heading, .size = 26, .colour = ui::theme::gold};
    const std::string points = banner.points > 0 ? fmt::format("  +{}", banner.points) : "";
    const float lead = banner.team < 0 ? 20 : height + 4;
    const float width = lead + canvas.measure(banner.caption, words) + canvas.measure(points, gain) + 20;
    const ui::Rect pill = ui::Rect::around(centre, {width, height});
    canvas.card(pill, height / 2);
    if (banner.team >= 0)
        draw_badge(canvas, banner.badge != nullptr ? *banner.badge : badge_of(banner.team),
                   pill.from_left(height / 2), 15);
    const float written = canvas.text(banner.caption, pill.from_left(lead), words);
    canvas.text(points, pill.from_left(lead + written), gain);
}

void draw_banner(ui::Canvas& canvas, const Banner& banner, Vec2 centre, float age_s) {
    if (banner.points > 0) draw_sparks(canvas, centre, banner.colour, age_s);
    const ui::Canvas::Layer fade(canvas, {ui::presence(age_s, banner.life_s)});
    if (!banner.caption.empty()) {
        const float shown = ui::ease_out((age_s - 0.1F) / 0.25F);
        const ui::Canvas::Layer drop(canvas, {shown, {0, 16 * (shown - 1)}});
        draw_caption(canvas, banner, centre + Vec2{0, banner.size / 2 + 28});
    }
    const ui::Canvas::Layer pop(canvas,
                                {.scale = mix(0.4F, 1.0F, ui::ease_pop(age_s / 0.28F)), .pivot = centre});
    canvas.title(banner.title, centre, banner.size, banner.colour);
}

}  // namespace

void Banners::show(Banner banner) {
    if (banner_ && banner.rank < banner_->rank) return;
    banner_ = std::move(banner);
    age_s_ = 0;
}

void Banners::advance(float delta_s) {
    age_s_ += delta_s;
    if (banner_ && age_s_ > banner_->life_s) banner_.reset();
}

void Banners::draw(ui::Canvas& canvas, Vec2 centre) const {
    if (banner_) draw_banner(canvas, *banner_, centre, age_s_);
}

}  // namespace recess::view
