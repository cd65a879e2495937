#pragma once

#include <span>
#include <vector>

#include "app/replays/projector.hpp"
#include "ui/canvas.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

/// A stretch of a match that leads up to a marked moment.
struct Excerpt {
    replay::Marker moment;
    double from_s = 0;
    double to_s = 0;
};

/// The longest excerpt of `moment` that a Reel plays in `real_s`, wipes included.
Excerpt excerpt_lasting(const replay::Marker& moment, float real_s);
/// The weightiest moments of a match, with some variety, in order of time, with no play shown twice.
std::vector<Excerpt> best_excerpts(std::span<const replay::Marker> markers);

/// Plays excerpts one after another, slowing down for each one's moment. Every cut, into the first and out of
/// the last too, is hidden behind a wipe.
class Reel {
public:
    static constexpr float wipe_s = 0.5F;

    explicit Reel(std::vector<Excerpt> excerpts) : excerpts_(std::move(excerpts)) {}

    /// Moves the projector, unless the first wipe has yet to cover the picture.
    void advance(Projector& projector, float delta_s);
    /// Leaves out the rest.
    void skip();

    /// An excerpt has the picture, as opposed to whatever comes before and after.
    bool on_air() const { return started_ && index_ < excerpts_.size(); }
    bool finished() const { return started_ && !on_air() && !wiping(); }
    /// Roughly, from 0 to 1.
    double progress(const Projector& projector) const;

    /// While on the air.
    view::CameraChoice camera() const;
    /// The bars, the badge, the caption and `hints` while on the air, and any wipe.
    void draw(ui::Canvas& canvas, const Roster& roster, std::span<const ui::Hint> hints) const;

private:
    bool wiping() const;
    void cut(Projector& projector);

    std::vector<Excerpt> excerpts_;
    std::size_t index_ = 0;
    bool started_ = false;
    bool skipped_ = false;
    float wipe_age_s_ = 0;
    float on_air_s_ = 0;
    Value climax_;
};

}  // namespace recess::app
