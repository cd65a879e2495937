#include "app/gaze/gaze_menu.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>
#include <utility>

#include "app/gaze/calibration_screen.hpp"
#include "app/gaze/checklist.hpp"
#include "app/gaze/marks.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

/// By gaze::Kind.
constexpr std::array<std::string_view, 6> source_names{"Mouse",     "Pointer",   "Pupil Core",
                                                       "Gazepoint", "opentrack", "Recording"};

constexpr std::string_view gaze_privacy =
    "Raw gaze is never stored or sent. Replays and other players get only your aim, on a 2 cm grid, and "
    "under Classic rules "
    "only while you strike or guard.";

constexpr std::array<std::string_view, 4> dwell_names{"Off", "0.6 s", "1 s", "1.5 s"};
constexpr std::array dwell_times_s{0.0F, 0.6F, 1.0F, 1.5F};
constexpr std::array<std::string_view, 3> tag_size_names{"Small", "Medium", "Large"};
constexpr std::array tag_sizes{0.11F, 0.16F, 0.22F};

/// Shows the name of the step that is nearest to `value`.
void choose_step(ui::Menu& menu, const ui::Rect& row, std::string_view label,
                 std::span<const std::string_view> names, std::span<const float> steps, float& value) {
    const auto nearest =
        std::ranges::min_element(steps, {}, [&](float step) { return std::abs(step - value); });
    int chosen = static_cast<int>(nearest - steps.begin());
    if (menu.chooser(row, label, names, chosen)) value = steps[chosen];
}

}  // namespace

GazeMenu::GazeMenu(Client& client) : Panel(client, "EYE TRACKER"), tracking_(client.kept<EyeTracking>()) {
    kind_ = static_cast<int>(in_use().kind);
    address_ = in_use().address();
}

gaze::Origin GazeMenu::in_use() const {
    return tracking_.tracker() != nullptr ? tracking_.tracker()->origin() : gaze::Origin{};
}

void GazeMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    on_top_ = true;
    draw_checklist(client_.canvas, beside(), tracking_.tracker(), client_.settings.keymap);
    ui::Form form(menu_, body);
    source_rows(form);
    if (gaze::Tracker* tracker = tracking_.tracker()) tracker_rows(form, *tracker);
    form.note(gaze_privacy);
}

/// The live point goes over the whole panel.
void GazeMenu::keep_up(float /*delta_s*/) {
    tracking_.need_tags();
    const gaze::Tracker* tracker = tracking_.tracker();
    if (std::exchange(on_top_, false) && tracker != nullptr && !tracker->lost())
        draw_gaze_point(client_.canvas, on_canvas(client_.canvas, tracker->point()));
}

void GazeMenu::source_rows(ui::Form& form) {
    const bool changed = menu_.chooser(form.row(), "Source", source_names, kind_);
    const auto kind = static_cast<gaze::Kind>(kind_);
    if (changed) {
        address_ = (kind == in_use().kind ? in_use() : gaze::Origin::usual(kind)).address();
        fault_.clear();
    }
    if (kind == gaze::Kind::mouse || kind == gaze::Kind::pointer) {
        if (changed && kind == gaze::Kind::mouse) connect();
        if (kind != in_use().kind && menu_.button(form.row(), {"The pointer is my gaze"})) connect();
        return;
    }
    constexpr std::size_t longest_address = 200;
    const bool file = kind == gaze::Kind::recording;
    menu_.text_field(form.row(), file ? "A CSV file" : "HOST:PORT", address_, longest_address);
    if (menu_.button(form.row(), {.label = file ? "Play it" : "Connect", .primary = kind != in_use().kind}))
        connect();
    if (!fault_.empty()) form.note(fault_, ui::theme::gold);
}

void GazeMenu::tracker_rows(ui::Form& form, gaze::Tracker& tracker) {
    Settings& settings = client_.settings;
    const bool calibrated = tracker.calibration != gaze::Calibration{};
    ui::Rect row = form.row();
    const ui::Rect forget = calibrated ? ui::cut_right(row, 150) : ui::Rect{};
    if (menu_.button(
            row, {.label = "Calibrate", .icon = ui::Icon::eye, .primary = !tracker.lost() && !calibrated})) {
        if (tracker.lost()) {
            client_.notify(fmt::format("There is no gaze to calibrate. {}", tracker.trouble()));
        } else {
            client_.screens.push(std::make_unique<CalibrationScreen>(client_));
        }
    }
    if (calibrated && menu_.button(forget, {"Forget it"})) {
        tracker.calibration = {};
        tracking_.keep_calibration();
    }
    menu_.slider(form.row(), "Aim assist", settings.aim_assist,
                 fmt::format("{:.0f}%", 100 * settings.aim_assist));
    choose_step(menu_, form.row(), "Look to press", dwell_names, dwell_times_s, settings.gaze_dwell_s);
    if (tracker.origin().kind == gaze::Kind::pupil)
        choose_step(menu_, form.row(), "Tags", tag_size_names, tag_sizes, settings.gaze_tag_size);
}

void GazeMenu::connect() {
    try {
        gaze::Origin origin = gaze::Origin::usual(static_cast<gaze::Kind>(kind_)).at(address_);
        if (origin.kind == gaze::Kind::recording) {
            if (address_.empty()) throw Error("Type or paste the name of a CSV file.");
            origin.path =
                std::filesystem::absolute(origin.path).string();  // The next launch may be from elsewhere.
        }
        tracking_.use(origin);
        client_.settings.gaze_source = std::string_view(origin.text());
        fault_.clear();
    } catch (const Error& error) {
        fault_ = error.what();
    }
}

}  // namespace recess::app
