#include "app/gaze/calibration_screen.hpp"

#include <fmt/core.h>

#include <array>

#include "app/gaze/marks.hpp"
#include "ui/ease.hpp"
#include "ui/layout.hpp"
#include "ui/menu/menu_sounds.hpp"
#include "ui/panel.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

/// Time to read the instruction, before the first target counts.
constexpr float briefing_s = 2;

std::string_view grade_of(const std::optional<gaze::Fit>& fit) {
    if (!fit) return "THAT DID NOT WORK";
    return fit->error < 0.02F ? "SHARP" : fit->error < 0.04F ? "GOOD ENOUGH" : "ROUGH";
}

std::string account_of(const std::optional<gaze::Fit>& fit, std::size_t seen) {
    if (!fit) {
        return fmt::format(
            "Your eyes were seen at {} of the 9 targets, and at least 6 must agree. Keep your head still, "
            "and look at each dot until it moves.",
            seen);
    }
    return fmt::format(
        "Your aim misses by {:.1f}% of the window's width, over {} targets. Uncalibrated, it missed by "
        "{:.1f}%. "
        "Look around to try it.",
        100 * fit->error, fit->targets, 100 * fit->error_before);
}

}  // namespace

CalibrationScreen::CalibrationScreen(Client& client)
    : client_(client), tracking_(client.kept<EyeTracking>()), kept_(tracking_.tracker()->calibration) {}

CalibrationScreen::~CalibrationScreen() {
    if (gaze::Tracker* tracker = tracking_.tracker()) tracker->calibration = kept_;
}

void CalibrationScreen::start() {
    sitting_ = gaze::Sitting::nine_targets();
    age_s_ = 0;
}

void CalibrationScreen::run(float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    tracking_.need_tags();
    age_s_ += delta_s;
    canvas.box(canvas.bounds().grown(canvas.bounds().width), 0, ui::theme::ink);
    canvas.box(canvas.bounds(), 0, {ui::theme::navy, ui::theme::ink});
    if (sitting_.finished()) {
        show_misses();
        show_verdict(delta_s);
        if (!tracking_.tracker()->lost())
            draw_gaze_point(canvas, on_canvas(canvas, tracking_.tracker()->point()));
    } else {
        show_target(delta_s);
    }
    if (client_.menu_input.back) client_.screens.pop();
}

void CalibrationScreen::show_target(float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    gaze::Tracker& tracker = *tracking_.tracker();
    const std::size_t before = sitting_.index();
    if (age_s_ > briefing_s) sitting_.update(tracker, delta_s);
    if (sitting_.index() != before) ui::play_cue(client_.mixer, ui::Cue::change);
    if (sitting_.finished()) {
        const Vec2 scale = Vec2(client_.window.pixels()) / tracker.window().size;
        fit_ = gaze::fit_calibration(sitting_.sightings(),
                                     scale / static_cast<float>(client_.window.pixels().x));
        tracker.calibration = fit_ ? fit_->calibration : kept_;
    }

    shown_ = ui::follow(shown_, sitting_.target(), 0.06F, delta_s);
    draw_gaze_target(canvas, on_canvas(canvas, shown_), sitting_.progress());
    // Anything else would draw the eyes.
    const ui::Canvas::Layer fade(canvas, {.opacity = ui::presence(age_s_, briefing_s)});
    canvas.text("Keep your head still, and follow the dot with your eyes", canvas.bounds().at(0.5F, 0.36F),
                {ui::Font::heading, 28, ui::theme::paper, ui::Align::centre});
    const std::array hints{ui::Hint{input::prompt(input::back_binding, client_.menu_input.device), "Cancel"}};
    ui::draw_hints(canvas, hints, canvas.bounds().at(0.5F, 0.63F), ui::Align::centre);
}

/// Each target, where the tracker put the look at it, and where the calibration does.
void CalibrationScreen::show_misses() {
    ui::Canvas& canvas = client_.canvas;
    const gaze::Tracker& tracker = *tracking_.tracker();
    const auto place = [&](Vec2 point) { return on_canvas(canvas, tracker.window().to_window(point)); };
    for (const gaze::Sighting& sighting : sitting_.sightings()) {
        const Vec2 before = place(glm::clamp(sighting.reported, -1.0F, 2.0F));
        const Vec2 after =
            fit_ ? place(glm::clamp(fit_->calibration(sighting.reported), -1.0F, 2.0F)) : before;
        canvas.arc(place(sighting.target), 18, 0, 2 * pi, 3, ui::theme::orange);
        if (fit_) canvas.line(before, after, 2, ui::theme::slate);
        canvas.disc(before, 4, ui::theme::muted);
        canvas.disc(after, 6, ui::theme::gold);
    }
}

void CalibrationScreen::show_verdict(float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    const ui::Rect card = ui::Rect::around(canvas.bounds().centre(), {540, 250});
    ui::draw_panel(canvas, card);
    ui::Rect body = card.grown(-26);
    canvas.title(grade_of(fit_), ui::cut_top(body, 56).centre(), 42, ui::theme::orange);
    const auto [first, second] = ui::columns<2>(ui::cut_bottom(body, 56));
    canvas.paragraph(account_of(fit_, sitting_.sightings().size()), body.at(0.5F, 0.1F),
                     {.size = 16, .align = ui::Align::centre, .max_width = body.width});

    menu_.begin(canvas, client_.menu_input, delta_s);
    if (menu_.button(first, {.label = fit_ ? "Keep it" : "Give up", .primary = fit_.has_value()})) {
        if (fit_) {
            kept_ = fit_->calibration;
            tracking_.keep_calibration();
        }
        client_.screens.pop();
    }
    if (menu_.button(second, {.label = "Again", .primary = !fit_})) start();
    ui::play_cue(client_.mixer, menu_.end());
}

}  // namespace recess::app
