#include "app/gaze/eye_tracking.hpp"

#include <utility>

#include "app/client/presentations.hpp"
#include "app/gaze/marks.hpp"
#include "core/error.hpp"

namespace recess::app {

void EyeTracking::use(const gaze::Origin& origin, std::unique_ptr<gaze::Source> source) {
    tracker_.reset();
    if (origin.kind == gaze::Kind::mouse) return;
    tracker_.emplace(origin, std::move(source));
    const Settings& settings = client_.settings;
    const auto& numbers = settings.gaze_calibration;
    if (settings.gaze_calibrated.view() == origin.text() && numbers.size() == numbers.capacity())
        tracker_->calibration = {
            {numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
}

void EyeTracking::use_saved_source() {
    try {
        use(gaze::Origin::parse(client_.settings.gaze_source.view()));
    } catch (const Error& error) {
        client_.notify(fmt::format("The eye tracker (gaze_source) is not used: {}", error.what()));
    }
}

void EyeTracking::keep_calibration() {
    Settings& settings = client_.settings;
    const gaze::Calibration& calibration = tracker_->calibration;
    settings.gaze_calibrated = std::string_view(tracker_->origin().text());
    settings.gaze_calibration.clear();
    for (const Vec2 pair : {calibration.across, calibration.down, calibration.offset}) {
        settings.gaze_calibration.push_back(pair.x);
        settings.gaze_calibration.push_back(pair.y);
    }
}

int EyeTracking::begin_frame(float delta_s) {
    const bool needed = std::exchange(tags_needed_, false);
    side_pixels_ = 0;
    if (!tracker_) return 0;

    const Vec2 pixels = client_.window.pixels();
    const input::ScreenPlace place = client_.window.place();
    now_s_ += double{delta_s};
    tracker_->update(now_s_, {place.corner, place.size}, client_.devices.pointer() / pixels);

    if (needed && tracker_->origin().kind == gaze::Kind::pupil) {
        // Each of a tag's cells is a whole number of pixels.
        constexpr int cells = 10;
        const float shorter = std::min(pixels.y, pixels.x * 9 / 16);
        side_pixels_ =
            cells * static_cast<int>(std::lround(client_.settings.gaze_tag_size * shorter / cells));
    }
    return side_pixels_;
}

void EyeTracking::work_menu(float delta_s) {
    client_.menu_input.pointer.x -= static_cast<float>(side_pixels_);

    const Screen* screen = client_.screens.top();
    const ui::Menu* menu = screen != nullptr ? screen->active_menu() : nullptr;
    const float dwell_s = client_.settings.gaze_dwell_s;
    if (!tracker_ || menu == nullptr || dwell_s == 0) return dwell_.reset();
    need_tags();
    if (!dwell_) dwell_.emplace();
    const auto look =
        tracker_->lost() ? std::nullopt : std::optional(on_canvas(client_.canvas, tracker_->point()));
    dwell_->update(*menu, client_.canvas, look, tracker_->seeing() ? delta_s / dwell_s : 0,
                   client_.menu_input);
}

void EyeTracking::draw() {
    if (dwell_) dwell_->draw(client_.canvas);
    if (side_pixels_ > 0) draw_tag_rails(client_.canvas);
}

MatchOptions suited_to_tracker(Client& client, const Rules& rules, MatchOptions options) {
    const view::OptionValue& preferred = presentation_of(rules).with_tracker;
    if (!preferred.option.empty() && client.kept<EyeTracking>().tracker() != nullptr)
        options.named.emplace(preferred.option, preferred.value);
    return options;
}

}  // namespace recess::app
