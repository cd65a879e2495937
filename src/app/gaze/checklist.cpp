#include "app/gaze/checklist.hpp"

#include <fmt/core.h>

#include <string>
#include <vector>

#include "input/prompt.hpp"

namespace recess::app {
namespace {

struct SetUpStep {
    std::string_view title;
    std::string how;
    bool done = false;
};

std::vector<SetUpStep> source_steps(const gaze::Tracker& tracker) {
    const bool answers = tracker.link() != gaze::Link::no_server;
    const bool gaze_seen = !tracker.lost();
    switch (tracker.origin().kind) {
        case gaze::Kind::pupil:
            return {{"Server", "Start Pupil Capture. Its Network API plugin shows the port.", answers},
                    {"Surface",
                     "Turn on Surface Tracker in its Plugin Manager. Face the four tags, add a surface and "
                     "name it Recess. "
                     "Edit it: drag its corners to this window's, with its triangle pointing up.",
                     tracker.link() == gaze::Link::open},
                    {"Gaze", "Calibrate in Pupil Capture, then look at this window.", gaze_seen}};
        case gaze::Kind::open_gaze:
            return {
                {"Server", "Start Gazepoint Control. If it is on another computer, give that one's address.",
                 answers},
                {"Gaze", "Calibrate in Gazepoint Control, for the screen that this window is on.",
                 gaze_seen}};
        case gaze::Kind::opentrack:
            return {{"Head pose",
                     "In opentrack, choose the output \"UDP over network\", give it this address, and start.",
                     answers},
                    {"Pointing",
                     "Face the middle of this window, and centre opentrack. Then point with your nose.",
                     gaze_seen}};
        case gaze::Kind::recording:
            return {{"Playing", "Recorded gaze aims in your place, once through.", gaze_seen}};
        default:
            return {{"Pointer", "Have your tracker's own software move the pointer. Recess steadies it.",
                     gaze_seen}};
    }
}

std::vector<SetUpStep> steps_for(const gaze::Tracker* tracker, const input::Keymap& keymap) {
    if (tracker == nullptr) {
        return {{"Choose a source",
                 "You aim with the mouse or a stick. To aim by eye, choose Pupil Core or Gazepoint; Pointer, "
                 "for Tobii and any "
                 "tracker that moves the pointer; or opentrack, to point with your head at a webcam."}};
    }
    std::vector<SetUpStep> steps = source_steps(*tracker);
    const std::string key = input::prompt(keymap[input::recentre_binding], input::Device::desk).legend;
    steps.push_back(
        {"Calibrate",
         "Nine targets take out offset and skew." +
             (key.empty() ? "" : fmt::format(" If your aim drifts in a match, {} recentres it.", key)),
         tracker->calibration != gaze::Calibration{}});
    return steps;
}

/// What is wrong, where the steps do not say it already.
std::string news_of(const gaze::Tracker& tracker) {
    const bool unnamed_surface = tracker.link() == gaze::Link::no_surface && tracker.origin().path.empty();
    return !tracker.lost() || tracker.link() == gaze::Link::open || unnamed_surface ? "" : tracker.trouble();
}

void draw_step_badge(ui::Canvas& canvas, Vec2 centre, std::size_t number, bool done, bool stuck) {
    canvas.disc(centre, 15, done ? ui::theme::good : stuck ? ui::theme::gold : ui::theme::slate);
    if (done) return canvas.icon(ui::Icon::tick, centre, 16, ui::theme::ink);
    canvas.text(std::to_string(number), centre,
                {ui::Font::heading, 18, stuck ? ui::theme::ink : ui::theme::paper, ui::Align::centre});
}

}  // namespace

void draw_checklist(ui::Canvas& canvas, const ui::Rect& room, const gaze::Tracker* tracker,
                    const input::Keymap& keymap) {
    constexpr float padding = 24;
    constexpr float indent = 44;
    constexpr float heading_height = 30;
    constexpr float gap = 16;
    const float width = std::min(room.width - 56, 500.0F);
    ui::TextStyle words{.size = 15, .max_width = width - 2 * padding - indent};
    const std::vector<SetUpStep> steps = steps_for(tracker, keymap);
    const auto stuck = std::ranges::find(steps, false, &SetUpStep::done);
    const std::string trouble = tracker != nullptr ? news_of(*tracker) : "";

    float height =
        2 * padding - gap + (trouble.empty() ? 0 : canvas.paragraph_height(trouble, words) + gap / 2);
    for (const SetUpStep& step : steps)
        height += heading_height + canvas.paragraph_height(step.how, words) + gap;
    const ui::Rect card = ui::Rect::around(room.centre() + Vec2{8, 0}, {width, height});
    canvas.card(card, ui::theme::corner, ui::theme::ink);

    Vec2 pen = card.at(0, 0) + Vec2{padding + indent, padding};
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        draw_step_badge(canvas, pen + Vec2{15 - indent, 13}, step - steps.begin() + 1, step->done,
                        step == stuck);
        canvas.text(step->title, pen + Vec2{0, 13},
                    {ui::Font::heading, 22, step == stuck ? ui::theme::gold : ui::theme::paper});
        pen.y += heading_height;
        words.colour = step == stuck ? ui::theme::paper : ui::theme::muted;
        pen.y += canvas.paragraph(step->how, pen, words);
        if (step == stuck && !trouble.empty()) {
            words.colour = ui::theme::gold;
            pen.y += gap / 2;
            pen.y += canvas.paragraph(trouble, pen, words);
        }
        pen.y += gap;
    }
}

}  // namespace recess::app
