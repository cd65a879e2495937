#include "games/hoops/view/match_view.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "games/hoops/rules/game.hpp"
#include "games/hoops/view/animation/performers.hpp"
#include "games/hoops/view/arena/arena.hpp"
#include "games/hoops/view/ball_model.hpp"
#include "games/hoops/view/cameras/cameras.hpp"
#include "games/hoops/view/controls/viewpoint.hpp"
#include "games/hoops/view/hud/hud.hpp"
#include "games/hoops/view/sound/sounds.hpp"
#include "gfx/people/people.hpp"
#include "gfx/people/stock.hpp"

namespace recess::hoops {
namespace {

bool same_look(const Seat& a, const Seat& b) {
    return a.look == b.look && a.team == b.team;
}

/// Whether the bodies built for `built` will do for `wanted`.
bool has_bodies_for(const Roster& built, const Roster& wanted) {
    return std::ranges::mismatch(wanted.seats, built.seats, same_look).in1 == wanted.seats.end();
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
        const bool new_match = load(frame.setup.as<Setup>(), frame.roster);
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
        const Eye eye =
            moment.first_person ? Viewpoint::steadied(performers_->eye(state_, choice.seat), moment) : Eye{};
        moment.camera = viewpoint_.finish(cameras_.place(choice, moment, eye), choice.mode, moment);
        moment.camera.pixels = pixels;
        guest_ = frame.guest;
        if (guest_ != nullptr) moment.camera = guest_->steer(moment.camera);

        performers_->update(moment);
        arena_->update(moment, performers_->ball().position);
        if (!frame.flashback) hud_->update(moment);
        sounds_.update(moment);
    }

    void draw() override {
        const DrawnBall ball = performers_->ball();
        shadows_.clear();
        people_->cast_shadows(performers_->figures(), shadows_);
        ball_model_->cast_shadow(ball.position, shadows_);
        if (guest_ != nullptr) guest_->cast_shadows(shadows_);

        arena_->begin(camera(), shadows_, preferences_.render_scale);
        people_->draw(performers_->figures(), camera());
        ball_model_->draw(ball.position, ball.orientation, performers_->figures());
        arena_->finish(guest_);
    }

    void draw_hud(ui::Canvas& canvas, input::Device device) override {
        hud_->draw(canvas, *moment_, performers_->ball().position, Prompts(device, preferences_.keymap));
    }

    const gfx::Camera& camera() const override { return moment_->camera; }

    void teach_controls() override { hud_->teach_controls(); }

private:
    /// Builds whatever the last frame's match leaves missing. Returns whether this is another match.
    bool load(const Setup& setup, const Roster& roster) {
        const schema::Node& fields = setup_schema_.root();
        const bool same_match = moment_ && fields.equal(&setup, &setup_) &&
                                std::ranges::equal(roster.seats, roster_.seats, same_look);
        roster_ = roster;
        if (same_match) return false;

        const bool same_court = moment_ && fields.find("court")->equal(&setup.court, &setup_.court) &&
                                setup.tuning.ball.radius == setup_.tuning.ball.radius;
        setup_ = setup;
        if (!same_court) {
            arena_.emplace(setup_, quality_);
            ball_model_.emplace(setup_.tuning.ball.radius, quality_);
        }
        if (!people_ || !has_bodies_for(dressed_, roster)) dress(roster);
        performers_.emplace(setup_, roster_);
        hud_.emplace();
        return true;
    }

    void dress(const Roster& roster) {
        std::vector<gfx::Outfit> outfits;
        for (const Seat& seat : roster.seats) outfits.push_back(gfx::stock_outfit(seat.look, seat.team));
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
    std::vector<Event> events_;
    std::optional<Moment> moment_;

    std::optional<Arena> arena_;
    std::optional<BallModel> ball_model_;
    std::optional<gfx::People> people_;
    Roster dressed_;  ///< Whom `people_` has bodies for.
    std::optional<Performers> performers_;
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
