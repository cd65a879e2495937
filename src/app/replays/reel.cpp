#include "app/replays/reel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/replays/graphics.hpp"

namespace recess::app {
namespace {

/// How fast a reel runs at `since_s` after its moment: it brakes on the way in, and picks up afterwards.
float speed_around(double since_s) {
    constexpr float slowest = 0.4F;
    const auto time = static_cast<float>(since_s);
    return mix(1.0F, slowest, smooth_ramp(-0.7F, -0.3F, time) * smooth_ramp(0.7F, 0.3F, time));
}

}  // namespace

Excerpt excerpt_lasting(const replay::Marker& moment, float real_s) {
    constexpr double tail_s = 0.12;  // The wipe out shows a little more.
    constexpr float stride_s = 0.01F;
    // Half of the wipe in and half of the wipe out pass before and after the excerpt's own time.
    const auto strides = static_cast<int>((real_s - Reel::wipe_s) / stride_s);
    double since_s = tail_s;
    for (int stride = 0; stride < strides; ++stride) since_s -= stride_s * speed_around(since_s);
    return {moment, moment.time + since_s, moment.time + tail_s};
}

std::vector<Excerpt> best_excerpts(std::span<const replay::Marker> markers) {
    constexpr std::size_t most = 8;
    constexpr double lead_s = 3;
    constexpr double tail_s = 0.7;
    constexpr float repeat_worth = 0.8F;  // Or else a match's highlights would be eight of the same.

    std::vector<Excerpt> best;
    for (std::vector<replay::Marker> left(markers.begin(), markers.end());
         !left.empty() && best.size() < most;) {
        const replay::Marker pick = std::ranges::max(left, {}, &replay::Marker::weight);
        best.push_back({pick, pick.time - lead_s, pick.time + tail_s});
        std::erase_if(
            left, [&](const replay::Marker& it) { return std::abs(it.time - pick.time) < lead_s + tail_s; });
        for (replay::Marker& marker : left) marker.weight *= marker.name == pick.name ? repeat_worth : 1;
    }
    std::ranges::sort(best, {}, &Excerpt::from_s);
    return best;
}

void Reel::advance(Projector& projector, float delta_s) {
    const match::Playback& playback = projector.playback();
    const bool covering = wipe_age_s_ < wipe_s / 2;
    wipe_age_s_ += delta_s;
    on_air_s_ += delta_s;
    if (covering && wipe_age_s_ >= wipe_s / 2) return cut(projector);
    if (!on_air()) return;

    const Excerpt& excerpt = excerpts_[index_];
    projector.advance(delta_s * speed_around(playback.time() - excerpt.moment.time));
    const bool over = skipped_ || playback.time() >= std::min(excerpt.to_s, playback.end());
    if (over && !wiping()) wipe_age_s_ = 0;
}

void Reel::skip() {
    skipped_ = true;
}

double Reel::progress(const Projector& projector) const {
    if (!on_air()) return started_ ? 1 : 0;
    const Excerpt& excerpt = excerpts_[index_];
    const double share = (projector.playback().time() - excerpt.from_s) / (excerpt.to_s - excerpt.from_s);
    return (static_cast<double>(index_) + std::min(share, 1.0)) / static_cast<double>(excerpts_.size());
}

view::CameraChoice Reel::camera() const {
    return {
        .mode = view::CameraMode::highlight, .seat = excerpts_[index_].moment.subject, .climax = &climax_};
}

void Reel::draw(ui::Canvas& canvas, const Roster& roster, std::span<const ui::Hint> hints) const {
    if (on_air()) {
        draw_bars(canvas);
        draw_bar_hints(canvas, hints);
        const bool several = excerpts_.size() > 1;
        draw_badge(canvas, several ? fmt::format("HIGHLIGHT {}/{}", index_ + 1, excerpts_.size()) : "REPLAY",
                   on_air_s_);
        draw_caption(canvas, excerpts_[index_].moment, roster, on_air_s_);
    }
    if (wiping()) draw_wipe(canvas, wipe_age_s_ / wipe_s);
}

bool Reel::wiping() const {
    return wipe_age_s_ < wipe_s;
}

void Reel::cut(Projector& projector) {
    index_ = skipped_ ? excerpts_.size() : index_ + (started_ ? 1 : 0);
    started_ = true;
    if (!on_air()) return;
    projector.seek(excerpts_[index_].moment.time);
    climax_ = projector.playback().state();
    projector.seek(excerpts_[index_].from_s);
    on_air_s_ = 0;
}

}  // namespace recess::app
