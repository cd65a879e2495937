#include "games/duel/view/match_view.hpp"

#include <optional>
#include <vector>

#include "games/duel/view/cameras.hpp"
#include "games/duel/view/courtyard/courtyard.hpp"
#include "games/duel/view/hud/hud.hpp"
#include "games/duel/view/performer.hpp"
#include "games/duel/view/sound/sounds.hpp"

namespace recess::duel {
namespace {

class MatchView final : public view::View {
public:
    MatchView(gfx::Quality quality, audio::Mixer& mixer, const view::Preferences& preferences)
        : quality_(quality), preferences_(preferences), sounds_(mixer) {}

    void update(const view::Frame& frame, glm::ivec2 pixels) override {
        const bool recast = cast(frame.roster);
        const bool new_round = frame.state.as<State>().round != state_.round;
        setup_ = frame.setup.as<Setup>();
        state_ = frame.state.as<State>();
        const auto events = frame.events.as<Event>();
        events_.assign(events.begin(), events.end());
        Moment& moment = moment_.emplace(Moment{.setup = setup_,
                                                .roster = roster_,
                                                .state = state_,
                                                .events = events_,
                                                .time_s = frame.time_s,
                                                .delta_s = frame.delta_s,
                                                .real_delta_s = frame.real_delta_s,
                                                .cut = frame.cut || recast || new_round,
                                                .hands = hands_of(frame),
                                                .preferences = preferences_});
        moment.camera = cameras_.place(frame.camera, moment, pixels);
        guest_ = frame.guest;
        if (guest_ != nullptr) moment.camera = guest_->steer(moment.camera);
        camera_ = moment.camera;

        for (const int seat : {0, 1}) figures_[seat] = performers_[seat].update(moment);
        courtyard_->update(moment);
        if (!frame.flashback) hud_.update(moment);
        sounds_.update(moment);
    }

    void draw() override { courtyard_->draw(*moment_, *people_, figures_, guest_); }

    void draw_hud(ui::Canvas& canvas, input::Device device) override {
        hud_.draw(canvas, *moment_, portraits_, {device, preferences_.keymap});
    }

    const gfx::Camera& camera() const override { return camera_; }
    void teach_controls() override { hud_.teach_controls(); }

private:
    /// Builds whatever the last frame leaves missing. Returns whether the fighters are new.
    bool cast(const Roster& roster) {
        const bool same =
            people_ && std::ranges::equal(roster.seats, roster_.seats, {}, &Seat::look, &Seat::look);
        roster_ = roster;
        if (same) return false;
        const std::array outfits{fighting_outfit(roster.seats[0].look, 0),
                                 fighting_outfit(roster.seats[1].look, 1)};
        if (!courtyard_) courtyard_.emplace(quality_);
        people_.emplace(outfits, quality_);
        performers_ = {Performer(0, outfits[0]), Performer(1, outfits[1])};
        return true;
    }

    std::array<const Input*, 2> hands_of(const view::Frame& frame) {
        std::array<const Input*, 2> hands{};
        const int first = frame.camera.seat == 1 ? 1 : 0;
        for (const auto& [seat, input] :
             {std::pair{first, frame.input}, std::pair{other(first), frame.second_input}}) {
            if (input != nullptr) hands[seat] = &(inputs_[seat] = input->as<Input>());
        }
        return hands;
    }

    gfx::Quality quality_;
    const view::Preferences& preferences_;

    // What `moment_` refers to.
    Setup setup_;
    Roster roster_;
    State state_;
    std::vector<Event> events_;
    std::array<Input, 2> inputs_;
    std::optional<Moment> moment_;

    std::optional<Courtyard> courtyard_;
    std::optional<gfx::People> people_;
    std::vector<Performer> performers_;
    std::array<gfx::Figure, 2> figures_;
    view::Portraits portraits_;
    Hud hud_;
    Sounds sounds_;
    Cameras cameras_;
    gfx::Camera camera_;
    gfx::Guest* guest_ = nullptr;
};

}  // namespace

std::unique_ptr<view::View> make_view(gfx::Quality quality, audio::Mixer& mixer,
                                      const view::Preferences& preferences) {
    return std::make_unique<MatchView>(quality, mixer, preferences);
}

}  // namespace recess::duel
