#include "app/gaze/gaze_aim.hpp"

#include <glm/matrix.hpp>

#include "app/gaze/marks.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

using input::Pad;

constexpr input::Binding aiming_stick{"aim", {Pad::look_left, Pad::look_right, Pad::look_up, Pad::look_down}};

void draw_lost_card(ui::Canvas& canvas, std::string_view trouble, bool match_waits) {
    const ui::TextStyle words{.size = 16, .max_width = 470};
    const ui::Rect card{canvas.bounds().centre().x - 290, 150, 580,
                        104 + canvas.paragraph_height(trouble, words)};
    canvas.card(card, ui::theme::corner, ui::theme::ink);
    canvas.frame(card, ui::theme::corner, 2, ui::theme::gold);
    canvas.icon(ui::Icon::eye, card.from_left(46), 44, ui::theme::gold);
    const Vec2 text = card.at(0, 0) + Vec2{88, 32};
    canvas.text(match_waits ? "PAUSED: TRACKING LOST" : "TRACKING LOST", text,
                {ui::Font::heading, 24, ui::theme::gold});
    canvas.paragraph(trouble, text + Vec2{0, 22}, words);
    canvas.text("Or move the mouse or the right stick, to aim by hand.", {text.x, card.bottom() - 28},
                {.size = 16, .colour = ui::theme::muted});
}

/// A word under the score, which does not get in the way of a fight.
void draw_gaze_note(ui::Canvas& canvas, std::string_view note) {
    constexpr ui::TextStyle style{ui::Font::strong, 14};
    const ui::Rect pill =
        ui::Rect::around(canvas.bounds().at(0.5F, 0) + Vec2{0, 134}, {canvas.measure(note, style) + 62, 32});
    canvas.card(pill, 16);
    canvas.icon(ui::Icon::eye, pill.from_left(24), 20, ui::theme::gold);
    canvas.text(note, pill.from_left(44), style);
}

}  // namespace

void GazeAim::update(const input::Devices& devices, float delta_s) {
    tracking_.need_tags();
    gaze::Tracker* tracker = tracking_.tracker();
    if (tracker == nullptr) return recentring_.reset();
    lost_s_ = tracker->lost() ? lost_s_ + delta_s : 0;
    hand_over(*tracker, devices, delta_s);
    recentre(*tracker, devices, delta_s);
}

/// The hands take over by moving while tracking is lost, and give the aim back by resting once it is found.
void GazeAim::hand_over(const gaze::Tracker& tracker, const input::Devices& devices, float delta_s) {
    constexpr float deliberate_counts = 30;
    constexpr float rest_s = 2;
    const float counts = needs_pointer() ? 0 : length(devices.mouse_motion());
    const bool stick = aiming_stick.held(devices);
    hands_still_s_ = counts > 0 || stick ? 0 : hands_still_s_ + delta_s;
    mouse_counts_ = tracker.lost() ? mouse_counts_ + counts : 0;
    by_hand_ = tracker.lost() ? by_hand_ || stick || mouse_counts_ > deliberate_counts
                              : by_hand_ && hands_still_s_ < rest_s;
}

void GazeAim::recentre(gaze::Tracker& tracker, const input::Devices& devices, float delta_s) {
    if (client_.bound(input::recentre_binding).pressed(devices)) recentring_ = gaze::Sitting::middle_target();
    if (!recentring_) return;
    recentring_->update(tracker, delta_s);
    if (!recentring_->finished()) return;
    for (const gaze::Sighting& sighting : recentring_->sightings()) tracker.recentre(sighting);
    recentring_.reset();
}

view::Eyes GazeAim::eyes(const gfx::Camera& camera) const {
    const gaze::Tracker* tracker = tracking_.tracker();
    if (tracker == nullptr || by_hand_) return {};
    const Vec2 half_picture = Vec2(camera.pixels) / 2.0F * camera.pixel_angle();
    const Vec2 aside = (2.0F * tracker->point() - 1.0F) * half_picture;
    const Vec3 direction = glm::transpose(glm::mat3(camera.view())) * Vec3{aside.x, -aside.y, -1};
    return {blind() ? view::Eyes::Tracking::lost : view::Eyes::Tracking::live, tracker->point(),
            camera.position, direction_of(direction)};
}

bool GazeAim::blind() const {
    const gaze::Tracker* tracker = tracking_.tracker();
    return tracker != nullptr && (recentring_ || (tracker->lost() && !by_hand_));
}

bool GazeAim::needs_pointer() const {
    const gaze::Tracker* tracker = tracking_.tracker();
    return tracker != nullptr && tracker->origin().kind == gaze::Kind::pointer;
}

void GazeAim::draw(bool match_waits) const {
    const gaze::Tracker* tracker = tracking_.tracker();
    if (tracker == nullptr) return;
    ui::Canvas& canvas = client_.canvas;
    if (recentring_) {
        draw_gaze_target(canvas, on_canvas(canvas, recentring_->target()), recentring_->progress());
    } else if (by_hand_) {
        draw_gaze_note(canvas, tracker->lost() ? "Tracking lost: aiming by hand"
                                               : "Tracking is back: rest your hand to aim by eye");
    } else if (tracker->lost()) {
        const ui::Canvas::Layer fade(canvas, {.opacity = ui::ease_out(lost_s_ / 0.2F)});
        draw_lost_card(canvas, tracker->trouble(), match_waits);
    }
}

}  // namespace recess::app
