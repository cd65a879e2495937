#include "games/hoops/view/hud/hud.hpp"

#include "games/hoops/view/challenges/guides.hpp"
#include "games/hoops/view/challenges/tally.hpp"
#include "games/hoops/view/hud/announcer.hpp"
#include "games/hoops/view/hud/box_score.hpp"
#include "games/hoops/view/hud/coach.hpp"
#include "games/hoops/view/hud/controls_card.hpp"
#include "games/hoops/view/hud/feed.hpp"
#include "games/hoops/view/hud/markers.hpp"
#include "games/hoops/view/hud/meters.hpp"
#include "games/hoops/view/hud/name_tags.hpp"
#include "games/hoops/view/hud/score_bug.hpp"
#include "games/hoops/view/hud/sights.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "games/hoops/view/hud/warnings.hpp"
#include "ui/ease.hpp"

namespace recess::hoops {
namespace {

/// How far into play the controls stay.
constexpr float teaching_s = 7;
constexpr float teaching_fade_s = 0.2F;
/// Between the end of the match and the box score, for the last basket to be seen.
constexpr float box_score_delay_s = 1.4F;

/// A frame never covers more of a match than this, even at the fastest replay speed.
constexpr float longest_frame_s = 2;

}  // namespace

struct Hud::Parts {
    ScoreBug score_bug;
    Feed feed;
    Announcer announcer;
    Coach coach;
    Sights sights;
    Meters meters;
    NameTags name_tags;
    Tally tally;
    float over_s = 0;

    void draw_challenge(ui::Canvas& canvas, const Moment& moment, const Vec3& ball,
                        const Prompts& prompts) const {
        draw_knocked_down(canvas, moment);
        // A pass has a sight of its own, where it will land.
        if (moment.setup.challenge != Challenge::passing) sights.draw(canvas, moment, ball);
        draw_guides(canvas, moment, prompts);
        meters.draw(canvas, moment, prompts);
        coach.draw(canvas, moment, prompts);
        tally.draw(canvas, moment);
    }
};

Hud::Hud() : parts_(std::make_unique<Parts>()) {}

Hud::~Hud() = default;

void Hud::teach_controls() {
    teaching_left_s_ = teaching_s;
}

void Hud::update(const Moment& moment) {
    const bool over = moment.state.phase == Phase::over;
    const float since_s = moment.time_s - last_time_s_.value_or(moment.time_s);
    // Match time wavers by a tick or so while it is being blended.
    const bool jumped = since_s < -0.1F || since_s > longest_frame_s || moment.delta_s < 0;
    if (jumped) *parts_ = {};
    if (over && (jumped || !last_time_s_)) parts_->over_s = box_score_delay_s + 1;
    last_time_s_ = moment.time_s;

    // Things age with the match, so that a pause holds them; but the match's time stops at its end.
    const float delta_s = over ? moment.real_delta_s : std::max(moment.delta_s, 0.0F);
    parts_->over_s = over ? parts_->over_s + delta_s : 0;
    if (moment.state.phase != Phase::countdown) teaching_left_s_ = approach(teaching_left_s_, 0, delta_s);
    if (const Player* player = viewer_of(moment); player && player->charge_ticks > 0) {
        teaching_left_s_ = std::min(teaching_left_s_, teaching_fade_s);  // The power bar needs their place.
    }
    parts_->sights.update(moment, delta_s);
    parts_->meters.update(moment, delta_s);
    if (moment.delta_s < 0) return;
    parts_->score_bug.update(moment, delta_s);
    parts_->feed.update(moment, delta_s);
    parts_->announcer.update(moment, delta_s);
    parts_->coach.update(moment, delta_s);
    if (moment.setup.challenge != Challenge::none) parts_->tally.update(moment, delta_s);
}

void Hud::draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball, const Prompts& prompts) {
    if (moment.setup.challenge != Challenge::none)
        return parts_->draw_challenge(canvas, moment, ball, prompts);
    const float results = ui::ease_out((parts_->over_s - box_score_delay_s) / 0.4F);
    const float teaching = moment.playing ? smooth_ramp(0, teaching_fade_s, teaching_left_s_) : 0;
    if (results < 1) {
        const ui::Canvas::Layer fade(canvas, {1 - results});
        draw_knocked_down(canvas, moment);
        parts_->name_tags.draw(canvas, moment, ball);
        parts_->sights.draw(canvas, moment, ball);
        draw_markers(canvas, moment, ball);
        if (moment.setup.mode == Mode::match) {
            parts_->score_bug.draw(canvas, moment);
            parts_->feed.draw(canvas);
        }
        draw_wind_dial(canvas, moment);
        draw_danger(canvas, moment);
        parts_->announcer.draw(canvas, moment);
        const ui::Canvas::Layer bottom_row(canvas, {1 - teaching});
        parts_->meters.draw(canvas, moment, prompts);
        parts_->coach.draw(canvas, moment, prompts);
    }
    if (teaching > 0) {
        const ui::Canvas::Layer slide(canvas, {teaching, {0, 40 * (1 - teaching)}});
        draw_controls_strip(canvas, prompts);
    }
    if (results > 0) {
        const ui::Canvas::Layer rise(canvas, {results, {0, 40 * (1 - results)}});
        draw_box_score(canvas, moment, prompts);
    }
}

}  // namespace recess::hoops
