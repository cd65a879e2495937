#include "games/hoops/view/sound/sounds.hpp"

#include <utility>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/sound/atmosphere.hpp"
#include "games/hoops/view/sound/foley.hpp"
#include "view/sound.hpp"

namespace recess::hoops {
namespace {

constexpr float charge_gain = 0.1F;
/// The green is announced this early, about the time it takes a finger to answer an ear.
constexpr float green_warning_s = 0.08F;

}  // namespace

class Sounds::Stage {
public:
    explicit Stage(audio::Mixer& mixer)
        : mixer_(mixer), bank_(mixer), charge_(mixer, bank_.hum), motor_(mixer, bank_.motor) {}

    void update(const Moment& moment) {
        mixer_.set_listener(moment.camera.position, moment.camera.forward());
        play_atmosphere(mixer_, moment);
        const Foley foley{mixer_, bank_, moment};
        const bool heard = view::is_audible(moment.delta_s, moment.real_delta_s);
        const bool running = heard && moment.delta_s > 0;
        if (heard) {
            for (const Event& event : moment.events) foley.play(event);
        }
        sound_charge(foley, running);
        sound_motor(moment, running);
        if (!running) return;
        for (int seat = 0; seat < static_cast<int>(moment.state.players.size()); ++seat)
            sound_shoes(foley, seat);
        sound_clocks(foley);
    }

private:
    struct Shoes {
        float to_step = 0;  ///< The share of a step that is left.
        float quiet_s = 0;  ///< Until they may squeak again.
        Vec3 velocity{};
    };

    void sound_shoes(const Foley& foley, int seat) {
        const Moment& moment = foley.moment;
        const Player& player = moment.state.players[seat];
        Shoes& shoes = shoes_[seat];
        const Vec3 velocity = flat(player.velocity);
        const Vec3 before = std::exchange(shoes.velocity, velocity);
        shoes.quiet_s -= moment.delta_s;
        if (moment.cut || !player.grounded || player.down_ticks > 0 || player.dash_ticks > 0) return;

        const MoveTuning& move = moment.setup.tuning.move;
        const float effort = ramp(0, move.run_speed, length(velocity));
        const float steps_per_s = mix(2.2F, 4.2F, effort);
        shoes.to_step = effort > 0.1F ? shoes.to_step - steps_per_s * moment.delta_s : 0.3F;
        if (shoes.to_step <= 0) {
            shoes.to_step = 1;
            foley.by(seat, bank_.footstep, 0.16F * effort, random_.between(0.88F, 1.12F));
        }

        const float braking = dot(before - velocity, direction_of(before)) / moment.delta_s;
        if (shoes.quiet_s > 0 || length(before) < 0.6F * move.run_speed || braking < 0.7F * move.acceleration)
            return;
        shoes.quiet_s = random_.between(0.8F, 2);
        foley.by(seat, bank_.squeak, 0.09F, random_.between(0.85F, 1.2F));
    }

    /// The nearer hoop's, which rises with its speed.
    void sound_motor(const Moment& moment, bool running) {
        const Court& court = moment.setup.court;
        const State& state = moment.state;
        const int end = end_at(moment.camera.position);
        const float speed =
            std::abs(slide_at(court, end, state.tick + 1) - slide_at(court, end, state.tick)) * tick_rate;
        const float nearness =
            ramp(14, 2, flat_distance(moment.camera.position, hoop_now(court, state, end).ring));
        motor_.set(running ? 0.06F * nearness * ramp(0, 1, speed) : 0, 0.7F + 0.4F * speed);
    }

    /// Ticks off the last seconds of whichever clock runs out first.
    void sound_clocks(const Foley& foley) {
        constexpr int warning_s = 5;
        const State& state = foley.moment.state;
        const int ticks = state.shot_clock_running ? std::min(state.shot_clock_ticks, state.clock_ticks)
                                                   : state.clock_ticks;
        const int seconds = (ticks + tick_rate - 1) / tick_rate;
        const bool turned = std::exchange(seconds_left_, seconds) == seconds + 1;
        if (turned && state.phase == Phase::live && seconds >= 1 && seconds <= warning_s) {
            foley.around(bank_.tick, 0.3F, 1 + 0.06F * static_cast<float>(warning_s - seconds),
                         "Clock ticks");
        }
    }

    /// A note that rises an octave to the middle of the green, so that a shot can be timed by ear.
    void sound_charge(const Foley& foley, bool running) {
        const Moment& moment = foley.moment;
        const Player* player =
            moment.playing && moment.viewer != nobody ? &moment.state.players[moment.viewer] : nullptr;
        if (!player || player->charge_ticks == 0) {
            warned_ = false;
            return charge_.set(0, 1);
        }
        const Tuning& tuning = moment.setup.tuning;
        const float level = charge_level(tuning, *player);
        const bool shooting = player->grip == Grip::aim;
        const float target =
            shooting ? green_power(tuning.shot, shot_distance(moment.setup, moment.state, moment.viewer)) : 1;
        const float loudness = ramp(0, 0.12F, level) * (level < 1 ? 1 : 0.4F);
        charge_.set(running ? charge_gain * loudness : 0, std::exp2(std::min(level / target, 1.6F)));

        const PowerTuning& power = tuning.shot.power;
        const bool green =
            shooting && level >= target - power.green_half_width - green_warning_s / power.charge_s;
        if (green && !std::exchange(warned_, true)) foley.around(bank_.chime, 0.22F);
    }

    audio::Mixer& mixer_;
    SoundBank bank_;
    audio::Loop charge_;
    audio::Loop motor_;
    std::array<Shoes, max_players> shoes_{};
    Random random_;
    int seconds_left_ = 0;
    bool warned_ = false;  ///< Of the green, in this charge.
};

Sounds::Sounds(audio::Mixer& mixer) : stage_(std::make_unique<Stage>(mixer)) {}

Sounds::~Sounds() = default;

void Sounds::update(const Moment& moment) {
    stage_->update(moment);
}

}  // namespace recess::hoops
