#include "games/hoops/view/match_view.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "games/hoops/rules/challenges/shooting.hpp"
#include "games/hoops/rules/game.hpp"
#include "games/hoops/view/animation/performers.hpp"
#include "games/hoops/view/arena/arena.hpp"
#include "games/hoops/view/ball_model.hpp"
#include "games/hoops/view/cameras/cameras.hpp"
#include "games/hoops/view/challenges/apparatus.hpp"
#include "games/hoops/view/challenges/ghost.hpp"
#include "games/hoops/view/clubs/colours.hpp"
#include "games/hoops/view/controls/viewpoint.hpp"
#include "games/hoops/view/hud/hud.hpp"
#include "games/hoops/view/sound/sounds.hpp"
#include "gfx/people/people.hpp"
#include "gfx/people/stock.hpp"
#include "skeleton/rotation.hpp"

namespace recess::hoops {
namespace {

constexpr gfx::BallColors money_ball_colors{0x2D7FF9, 0xFFF8EC, 0xE5484D};

bool same_look(const Seat& a, const Seat& b) {
    return a.look == b.look && a.team == b.team;
}

/// Whether the bodies built for `built` will do for `wanted`.
bool has_bodies_for(const Roster& built, const Roster& wanted) {
    return std::ranges::mismatch(wanted.seats, built.seats, same_look).in1 == wanted.seats.end();
}

/// The viewer's own if they brought one, or else the first that anybody did.
gfx::BallColors ball_in_play(const Roster& roster, int viewer) {
    const auto brought_one = [](const Seat& seat) {
        return looks::choice(seat.look, looks::Part::ball) != 0;
    };
    if (viewer != nobody && brought_one(roster.seats[viewer]))
        return gfx::ball_colors(roster.seats[viewer].look);
    const auto* owner = std::ranges::find_if(roster.seats, brought_one);
    return owner == roster.seats.end() ? gfx::BallColors{} : gfx::ball_colors(owner->look);
}

/// `choice`, or the broadcast camera if it names a seat that this match lacks.
view::CameraChoice within_match(view::CameraChoice choice, const State& state) {
    if (choice.seat >= 0 && choice.seat < seat_count(state)) return choice;
    choice.seat = nobody;
    if (choice.mode <= view::CameraMode::follow || choice.mode == view::CameraMode::highlight)
        choice.mode = view::CameraMode::broadcast;
    return choice;
}

class MatchView final : public view::View {
public:
    MatchView(gfx::Quality quality, audio::Mixer& mixer, const view::Preferences& preferences)
        : quality_(quality), preferences_(preferences), sounds_(mixer) {}

    void update(const view::Frame& frame, glm::ivec2 pixels) override {
        const bool new_match = load(frame.setup.as<Setup>(), frame.roster, frame.draft);
        const bool reset = frame.state.as<State>().resets != state_.resets;
        state_ = frame.state.as<State>();
        const auto events = frame.events.as<Event>();
        events_.assign(events.begin(), events.end());

        const view::CameraChoice choice = within_match(frame.camera, state_);
        const bool playing = frame.input != nullptr && choice.seat != nobody;
        if (playing) state_.players[choice.seat].input = frame.input->as<Input>();

        Moment& moment =
            moment_.emplace(Moment{.setup = setup_,
                                   .roster = roster_,
                                   .state = state_,
                                   .events = events_,
                                   .time_s = frame.time_s,
                                   .delta_s = frame.delta_s,
                                   .real_delta_s = frame.real_delta_s,
                                   .cut = frame.cut || new_match || reset,
                                   .viewer = choice.seat,
                                   .first_person = choice.mode == view::CameraMode::first_person &&
                                                   !(playing && preferences_.third_person),
                                   .playing = playing,
                                   .preferences = preferences_});
        for (std::size_t team = 0; team < badges_.size(); ++team)
            moment.badges[team] = &badges_[team].badge();
        const Eye eye =
            moment.first_person ? Viewpoint::steadied(performers_->eye(state_, choice.seat), moment) : Eye{};
        moment.camera = viewpoint_.finish(cameras_.place(choice, moment, eye), choice.mode, moment);
        moment.camera.pixels = pixels;
        guest_ = frame.guest;
        if (guest_ != nullptr) moment.camera = guest_->steer(moment.camera);

        performers_->update(moment);
        follow_ghost(frame.ghost, moment);
        arena_->update(moment, performers_->ball().position);
        if (!frame.flashback) hud_->update(moment);
        sounds_.update(moment);
    }

    void draw() override {
        const DrawnBall ball = performers_->ball();
        shadows_.clear();
        people_->cast_shadows(performers_->figures(), shadows_);
        ball_model_->cast_shadow(ball.position, shadows_);
        const std::vector<OtherBall> others = other_balls(setup_, state_);
        for (const Spare& spare : state_.run.spares) ball_model_->cast_shadow(spare.ball.position, shadows_);
        if (guest_ != nullptr) guest_->cast_shadows(shadows_);

        arena_->begin(camera(), shadows_, preferences_.render_scale);
        people_->draw(performers_->figures(), camera());
        ball_model_->draw(ball.position, ball.orientation, performers_->figures(),
                          ball_colors(is_money_number(setup_, state_.run.taken)));
        for (const OtherBall& other : others) {
            ball_model_->draw(other.position, skeleton::about({1, 0, 0}, other.turned), {},
                              ball_colors(other.money));
        }
        arena_->finish(guest_ == nullptr && moment_->ghost != nullptr ? &*ghost_ : guest_);
    }

    void draw_hud(ui::Canvas& canvas, input::Device device) override {
        hud_->draw(canvas, *moment_, performers_->ball().position, Prompts(device, preferences_.keymap));
    }

    const gfx::Camera& camera() const override { return moment_->camera; }

    bool catching_up() const override { return arena_ && arena_->catching_up(); }

    void teach_controls() override { hud_->teach_controls(); }

private:
    gfx::BallColors ball_colors(bool money) const {
        if (money) return money_ball_colors;
        // Plain where there are money balls, which a ball from the locker could pass for.
        return setup_.challenge == Challenge::shooting ? gfx::BallColors{}
                                                       : ball_in_play(roster_, moment_->viewer);
    }

    void follow_ghost(const Value* state, Moment& moment) {
        if (state == nullptr) return ghost_.reset();
        ghost_state_ = state->as<State>();
        moment.ghost = &ghost_state_;
        if (!ghost_) ghost_.emplace(setup_, roster_);
        ghost_->update(moment, *people_);
    }

    /// Builds whatever the last frame's match leaves missing. Returns whether this is another match.
    bool load(const Setup& setup, const Roster& roster, bool draft) {
        const schema::Node& fields = setup_schema_.root();
        const bool same_use = std::exchange(draft_, draft) == draft;
        const bool same_match = moment_ && same_use && fields.equal(&setup, &setup_) &&
                                std::ranges::equal(roster.seats, roster_.seats, same_look);
        roster_ = roster;
        if (same_match) return false;

        const bool same_ball = moment_ && setup.tuning.ball.radius == setup_.tuning.ball.radius;
        const bool same_court = moment_ && same_use &&
                                fields.find("court")->equal(&setup.court, &setup_.court) && same_ball &&
                                setup.clubs.empty() == setup_.clubs.empty();
        const bool same_clubs = fields.find("clubs")->equal(&setup.clubs, &setup_.clubs);
        setup_ = setup;
        if (!same_court && draft && arena_) {
            arena_->redraft(setup_);
        } else if (!same_court) {
            arena_.emplace(setup_, quality_, draft);
        }
        if (!same_ball) ball_model_.emplace(setup_.tuning.ball.radius, quality_);
        if (!people_ || !same_clubs || !has_bodies_for(dressed_, roster)) dress(roster);
        performers_.emplace(setup_, roster_);
        ghost_.reset();
        hud_.emplace();
        badges_.clear();
        for (const Club& club : setup_.clubs) badges_.emplace_back(club);
        return true;
    }

    void dress(const Roster& roster) {
        std::vector<gfx::Outfit> outfits;
        for (const Seat& seat : roster.seats)
            outfits.push_back(outfit_in(kit_of(setup_, seat.team), seat.look));
        people_.emplace(outfits, quality_);
        dressed_ = roster;
    }

    gfx::Quality quality_;
    const view::Preferences& preferences_;
    schema::Schema setup_schema_ = Game::schemas().setup;

    // What `moment_` refers to.
    Setup setup_;
    Roster roster_;
    State state_;
    State ghost_state_;
    std::vector<Event> events_;
    std::deque<ClubBadge> badges_;
    std::optional<Moment> moment_;

    std::optional<Arena> arena_;
    bool draft_ = false;
    std::optional<BallModel> ball_model_;
    std::optional<gfx::People> people_;
    Roster dressed_;  ///< Whom `people_` has bodies for.
    std::optional<Performers> performers_;
    std::optional<Ghost> ghost_;
    std::optional<Hud> hud_;
    Sounds sounds_;
    Cameras cameras_;
    Viewpoint viewpoint_;
    gfx::Guest* guest_ = nullptr;
    gfx::Shadows shadows_;
};

}  // namespace

std::unique_ptr<view::View> make_view(gfx::Quality quality, audio::Mixer& mixer,
                                      const view::Preferences& preferences) {
    return std::make_unique<MatchView>(quality, mixer, preferences);
}

}  // namespace recess::hoops
