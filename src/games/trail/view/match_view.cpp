#include "games/trail/view/match_view.hpp"

#include <cstring>
#include <optional>
#include <vector>

#include "games/trail/view/cameras.hpp"
#include "games/trail/view/cast/cube.hpp"
#include "games/trail/view/cast/effects.hpp"
#include "games/trail/view/cast/enemies.hpp"
#include "games/trail/view/draw/renderer.hpp"
#include "games/trail/view/hud/hud.hpp"
#include "games/trail/view/sound/sounds.hpp"
#include "gfx/color.hpp"

namespace recess::trail {
namespace {

/// The seat that was asked for, or else the leader. A lead of a few rows is not worth a change of subject.
int subject_of(const view::Frame& frame, int last_subject) {
    constexpr int clear_lead_rows = 5;
    const auto& state = frame.state.as<State>();
    const int racers = static_cast<int>(state.racers.size());
    if (frame.camera.seat >= 0 && frame.camera.seat < racers) return frame.camera.seat;
    if (state.winner != nobody) return state.winner;
    int subject = last_subject < racers ? last_subject : 0;
    for (int seat = 0; seat < racers; ++seat) {
        if (state.racers[seat].cell.row > state.racers[subject].cell.row + clear_lead_rows) subject = seat;
    }
    return subject;
}

class MatchView final : public view::View {
public:
    MatchView(gfx::Quality quality, audio::Mixer& mixer, const view::Preferences& preferences)
        : quality_(quality), preferences_(preferences), sounds_(mixer) {}

    void update(const view::Frame& frame, glm::ivec2 pixels) override {
        const Moment& moment = keep(frame);
        camera_ = cameras_.place(frame.camera, moment, pixels);
        guest_ = frame.guest;
        if (guest_ != nullptr) camera_ = guest_->steer(camera_);
        const bool free = frame.camera.mode == view::CameraMode::free;
        free ? world_->restore() : world_->clear_the_view(moment, camera_.position);

        for (int seat = 0; seat < std::ssize(moment.state.racers); ++seat)
            cubes_[seat].update(moment, moment.state.racers[seat], seat, camera_.position);
        if (ghost_) ghost_cube_.update(moment, *ghost_, nobody, camera_.position);
        effects_.update(moment);
        if (!frame.flashback) hud_.update(moment);
        sounds_.update(moment, camera_);
    }

    void draw() override {
        const gfx::Viewpoint viewpoint(camera_);
        draft_.clear();
        sketch_racers();
        effects_.sketch(draft_);
        world_->sketch(*moment_, viewpoint, draft_);
        sketch_enemies(*moment_, *world_, viewpoint, draft_);
        if (!renderer_) renderer_.emplace(quality_);
        renderer_->draw(draft_, camera_, moment_->time_s, preferences_.render_scale, guest_);
    }

    void draw_hud(ui::Canvas& canvas, input::Device device) override {
        hud_.draw(canvas, *moment_, camera_, {device, preferences_.keymap});
    }

    const gfx::Camera& camera() const override { return camera_; }
    void teach_controls() override { hud_.teach_controls(); }

private:
    /// Copies what must outlast the frame, and furnishes a level that is new.
    const Moment& keep(const view::Frame& frame) {
        const bool new_level = !world_ || std::memcmp(setup_.data(), frame.setup.data(), sizeof(Setup)) != 0;
        if (new_level) {
            setup_ = frame.setup;
            world_.emplace(setup_.as<Setup>());
        }
        roster_ = frame.roster;
        state_ = frame.state;
        const auto events = frame.events.as<Event>();
        events_.assign(events.begin(), events.end());
        ghost_.reset();
        if (frame.ghost != nullptr) ghost_ = frame.ghost->as<State>().racers[0];
        return moment_.emplace(Moment{.setup = setup_.as<Setup>(),
                                      .roster = roster_,
                                      .state = state_.as<State>(),
                                      .events = events_,
                                      .time_s = frame.time_s,
                                      .delta_s = frame.delta_s,
                                      .real_delta_s = frame.real_delta_s,
                                      .cut = frame.cut || new_level,
                                      .subject = subject_of(frame, moment_ ? moment_->subject : 0),
                                      .playing = frame.input != nullptr,
                                      .ghost = ghost_ ? &*ghost_ : nullptr,
                                      .preferences = preferences_});
    }

    /// A rival is seen through where it would hide the subject, or the cells that a player is about to take.
    void sketch_racers() {
        const Moment& moment = *moment_;
        const Racer& subject = moment.racer();
        for (int seat = 0; seat < std::ssize(moment.state.racers); ++seat) {
            const Racer& racer = moment.state.racers[seat];
            if (seat != moment.subject && world_->presence_of(racer.cell.row) < 0.5F) continue;
            const float apart = length(cubes_[seat].position() - cubes_[moment.subject].position());
            const float solid_from = moment.playing && subject.act != Act::finished ? 2.2F : 0.9F;
            const float opacity = seat == moment.subject ? 1 : ramp(0.15F, solid_from, apart);
            cubes_[seat].sketch(gfx::rgba(racer_colors[seat], opacity), draft_);
        }
        if (ghost_ && world_->presence_of(ghost_->cell.row) >= 0.5F) {
            const float apart = length(ghost_cube_.position() - cubes_[moment.subject].position());
            ghost_cube_.sketch(gfx::rgba(0x4CC4FF, 0.62F * ramp(0.1F, 1, apart)), draft_);
        }
    }

    gfx::Quality quality_;
    const view::Preferences& preferences_;

    // What `moment_` refers to.
    Value setup_;
    Roster roster_;
    Value state_;
    std::vector<Event> events_;
    std::optional<Racer> ghost_;
    std::optional<Moment> moment_;

    std::optional<World> world_;
    std::array<Cube, max_seats> cubes_;
    Cube ghost_cube_;
    Effects effects_;
    Draft draft_;
    std::optional<Renderer> renderer_;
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

}  // namespace recess::trail
