#pragma once

#include <optional>
#include <vector>

#include "app/client/client.hpp"
#include "app/client/live_match.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::app {

/// The real level of a draft, kept up with it. Places here are the draft's metres times `scale`, so the level
/// holds still when its first point is moved.
class LevelModel {
public:
    LevelModel(const track::Path& path, MatchOptions options);

    /// While a path keeps changing, the level is made again only a few times a second.
    void follow(const track::Path& path, float delta_s);
    void show(Client& client, gfx::Camera camera, float delta_s);
    /// Another screen has had the view.
    void interrupt() { interrupted_ = true; }

    /// What saving and playing the path would give. Throws an Error if that is nothing.
    trail::Course course_of(const track::Path& path) const;
    const MatchOptions& options() const { return options_; }

    float scale() const { return scale_; }
    /// The middle of each point's platform. Those that have moved since the level was made are moved too.
    std::vector<Vec3> places(const track::Path& path) const;

private:
    void make(const track::Path& path);

    MatchOptions options_;
    float scale_;
    track::Path made_of_;
    std::vector<Vec3> strays_;  ///< How far each platform is from its point.
    std::optional<LiveMatch> match_;
    float age_s_ = 0;
    bool interrupted_ = false;
};

}  // namespace recess::app
