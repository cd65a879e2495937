#include "games/orbit/view/hud/sights.hpp"

#include <array>
#include <string_view>

#include "ui/ease.hpp"

namespace recess::orbit {
namespace {

/// The reticle and the lead marker are drawn equally far from the ship, so they meet from any camera.
constexpr float sight_depth_m = 140;
constexpr int hits_to_learn = 3;  ///< After which the lead marker needs no words.
constexpr float wound_life_s = 1.4F;
constexpr ui::Colour sight_rim = ui::faded(ui::theme::ink, 0.55F);

void rimmed_line(ui::Canvas& canvas, Vec2 from, Vec2 to, float thickness, const ui::Colour& colour) {
    canvas.line(from, to, thickness + 3, ui::faded(sight_rim, colour.w));
    canvas.line(from, to, thickness, colour);
}

void rimmed_arc(ui::Canvas& canvas, Vec2 centre, float radius, float middle, float half, float thickness,
                const ui::Colour& colour) {
    canvas.arc(centre, radius, middle - half, middle + half, thickness + 3, ui::faded(sight_rim, colour.w));
    canvas.arc(centre, radius, middle - half, middle + half, thickness, colour);
}

/// It closes up and turns gold when a shot would land.
void draw_reticle(ui::Canvas& canvas, Vec2 centre, float lock) {
    const ui::Colour colour = glm::mix(ui::faded(ui::theme::paper, 0.9F), ui::theme::gold, lock);
    for (const float quarter : {0.5F, 1.5F, 2.5F, 3.5F})
        rimmed_arc(canvas, centre, mix(22.0F, 19.0F, lock), quarter * pi / 2, mix(0.36F, 0.66F, lock),
                   2.5F + lock, colour);
    canvas.disc(centre, 3.5F, sight_rim);
    canvas.disc(centre, 2, colour);
}

/// Where the stick is, which a mouse cannot feel.
void draw_steering(ui::Canvas& canvas, Vec2 centre, Vec2 steer) {
    const float tilt = length(steer);
    if (tilt < 0.02F) return;
    const Vec2 way = Vec2{steer.x, -steer.y} / tilt;
    draw_chevron(canvas, centre + way * (30 + 46 * tilt), way, 6,
                 ui::faded(ui::theme::paper, 0.75F * ramp(0, 0.12F, tilt)));
}

void draw_lead(ui::Canvas& canvas, const view::Lens& lens, const Readings& now, const LinedUpShot& shot) {
    const auto marker = lens.project(now.own().position + shot.lead.direction * sight_depth_m);
    const auto target = lens.project(now.state.ships[shot.target].position);
    if (!marker || !target) return;
    const ui::Colour colour = shot.lands ? ui::theme::gold : ui::theme::cyan;
    const Vec2 back = *target - *marker;
    const float apart = std::min(length(back), 400.0F);
    for (int dot = 2; static_cast<float>(dot) * 10 < apart - 16; ++dot)
        canvas.disc(*marker + back * (static_cast<float>(dot) * 10 / length(back)), 1.7F,
                    ui::faded(colour, 0.8F));
    std::array<Vec2, 4> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = *marker + ui::clock_hand(static_cast<float>(i) * pi / 2) * 10.0F;
    for (std::size_t i = 0; i < corners.size(); ++i)
        canvas.line(corners[i], corners[(i + 1) % 4], 5.5F, sight_rim);
    for (std::size_t i = 0; i < corners.size(); ++i)
        canvas.line(corners[i], corners[(i + 1) % 4], 2.5F, colour);
    if (shot.lands) canvas.polygon(corners, colour);
    if (!now.playing || now.own().statistics.hits >= hits_to_learn) return;
    canvas.text(shot.lands ? "FIRE" : "AIM HERE", *marker + Vec2{0, 34},
                {.font = ui::Font::heading,
                 .size = 14,
                 .colour = colour,
                 .align = ui::Align::centre,
                 .tracking = 1,
                 .outline = 2});
}

void draw_hit_marker(ui::Canvas& canvas, Vec2 centre, float hit, bool holed) {
    const ui::Colour colour = ui::faded(holed ? ui::theme::orange : ui::theme::paper, ramp(0, 0.5F, hit));
    for (const float quarter : {0.5F, 1.5F, 2.5F, 3.5F}) {
        const Vec2 way = ui::clock_hand(quarter * pi / 2);
        rimmed_line(canvas, centre + way * (34 - 6 * hit), centre + way * (44 + 3 * hit), 4, colour);
    }
}

void draw_warning(ui::Canvas& canvas, const Hazard& hazard, Vec2 centre, float time_s) {
    constexpr std::array<std::string_view, 3> words{"PULL UP", "ASTEROID", "TURN BACK"};
    const bool fatal = hazard.kind == Hazard::Kind::body;
    const std::string_view word = words[static_cast<std::size_t>(hazard.kind)];
    const ui::Colour colour = fatal ? ui::theme::bad : ui::theme::gold;
    const ui::TextStyle style{ui::Font::heading, fatal ? 28.0F : 20.0F,
                              fatal ? ui::theme::paper : ui::theme::ink, ui::Align::centre, 1.5F};
    const float pulse = hazard.urgency * (0.5F + 0.5F * sine(2 * pi * 2.5F * time_s));
    const Vec2 way{hazard.escape.x, -hazard.escape.y};
    for (const float step : {0.0F, 1.0F})
        draw_chevron(canvas, centre + way * (84 + 18 * step + 6 * pulse), way, 12, colour);

    const ui::Rect pill = ui::Rect::around(canvas.snap(centre - Vec2{0, 146}),
                                           {canvas.measure(word, style) + 40, style.size + 16});
    const ui::Canvas::Layer throb(canvas, {.scale = 1 + 0.08F * pulse, .pivot = pill.centre()});
    canvas.card(pill, 14, colour);
    canvas.text(word, pill.centre(), style);
}

}  // namespace

void draw_chevron(ui::Canvas& canvas, Vec2 centre, Vec2 toward, float size, const ui::Colour& colour) {
    const Vec2 across{-toward.y, toward.x};
    const Vec2 tip = centre + toward * (0.5F * size);
    const float thickness = 0.45F * size;
    for (const auto& [swell, fill] :
         {std::pair{3.0F, ui::faded(sight_rim, colour.w)}, std::pair{0.0F, colour}}) {
        for (const float side : {-size, size})
            canvas.line(tip, tip - toward * size + across * side, thickness + swell, fill);
    }
}

void Sights::update(const Readings& now, std::span<const Event> events, float delta_s) {
    hit_ = approach(hit_, 0, delta_s / 0.3F);
    lock_ = approach(lock_, now.shot && now.shot->lands ? 1 : 0, delta_s / 0.06F);
    for (Wound& wound : wounds_) wound.age_s += delta_s;
    std::erase_if(wounds_, [](const Wound& wound) { return wound.age_s > wound_life_s; });
    for (const Event& event : events) {
        const auto* hit = std::get_if<Hit>(&event);
        if (hit == nullptr) continue;
        if (hit->ship == now.pilot) {
            wounds_.push_back(
                {direction_of(now.state.ships[hit->attacker].position - now.own().position), hit->shielded});
        } else if (hit->attacker == now.pilot && hit->damage > 0) {
            hit_ = 1;
            holed_ = !hit->shielded;
        }
    }
}

void Sights::draw(ui::Canvas& canvas, const view::Lens& lens, const Readings& now) const {
    const Ship& own = now.own();
    const Vec2 centre =
        lens.project(own.position + own.nose * sight_depth_m).value_or(canvas.bounds().centre());
    if (now.playing) draw_steering(canvas, centre, own.input.steer);
    if (now.shot) draw_lead(canvas, lens, now, *now.shot);
    draw_reticle(canvas, centre, lock_);
    if (hit_ > 0) draw_hit_marker(canvas, centre, hit_, holed_);
    draw_wounds(canvas, lens, now, centre);
    if (now.hazard) draw_warning(canvas, *now.hazard, centre, now.time_s);
}

void Sights::draw_wounds(ui::Canvas& canvas, const view::Lens& lens, const Readings& now, Vec2 centre) const {
    for (const Wound& wound : wounds_) {
        const Vec2 bearing = lens.bearing(now.camera.position + wound.from * sight_depth_m);
        const ui::Colour colour = ui::faded(wound.shielded ? ui::theme::cyan : ui::theme::bad,
                                            ramp(wound_life_s, 0.5F, wound.age_s));
        rimmed_arc(canvas, centre, 104 + 14 * ui::ease_out(wound.age_s / 0.2F),
                   arctangent(bearing.x, -bearing.y), 0.36F, 8, colour);
    }
}

}  // namespace recess::orbit
