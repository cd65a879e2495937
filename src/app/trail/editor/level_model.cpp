#include "app/trail/editor/level_model.hpp"

#include <utility>

#include "app/trail/store/trails.hpp"

namespace recess::app {

LevelModel::LevelModel(const track::Path& path, MatchOptions options)
    : options_(std::move(options)), scale_(trail::recipe_of(options_).scale) {
    options_.named.erase(std::string(trail::length_option.name));
    make(path);
}

void LevelModel::follow(const track::Path& path, float delta_s) {
    constexpr float least_age_s = 0.12F;
    age_s_ += delta_s;
    const bool due = age_s_ >= least_age_s || path.points.size() != made_of_.points.size();
    if (due && path.points != made_of_.points) make(path);
}

void LevelModel::show(Client& client, gfx::Camera camera, float delta_s) {
    if (!match_) return;
    camera.position -= made_of_.points.front().position * scale_;
    view::Frame frame = match_->advance(0);
    frame.real_delta_s = delta_s;
    frame.cut |= std::exchange(interrupted_, false);
    frame.camera = {.mode = view::CameraMode::free, .free = camera};
    client.show(trail_rules(), frame, WithHud::no);
}

trail::Course LevelModel::course_of(const track::Path& path) const {
    return trail::course_of(track::parse_recording(track::to_json(path), path.name), options_);
}

std::vector<Vec3> LevelModel::places(const track::Path& path) const {
    std::vector<Vec3> all;
    all.reserve(path.points.size());
    for (const track::Point& point : path.points) {
        all.push_back(point.position * scale_ +
                      (all.size() < strays_.size() ? strays_[all.size()] : Vec3{0}));
    }
    return all;
}

void LevelModel::make(const track::Path& path) {
    made_of_ = path;
    age_s_ = 0;
    const Value setup = Value::of(trail::setup_for(course_of(path), options_));
    match_.emplace(
        match::Match(trail_rules(), setup, match::bot_roster(trail_rules(), setup, options_.skills)));

    const trail::Level& level = setup.as<trail::Setup>().level;
    strays_.clear();
    for (std::size_t i = 0; i < std::min(level.platforms.size(), path.points.size()); ++i) {
        const Vec3 from_first = path.points[i].position - path.points.front().position;
        strays_.push_back(level.middle_of(static_cast<int>(i)).centre - from_first * scale_);
    }
}

}  // namespace recess::app
