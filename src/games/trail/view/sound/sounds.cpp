#include "games/trail/view/sound/sounds.hpp"

#include "audio/stock.hpp"
#include "games/trail/view/sound/clips.hpp"
#include "view/sound.hpp"

namespace recess::trail {

Sounds::Sounds(audio::Mixer& mixer)
    : mixer_(mixer),
      hop_(mixer.load("trail/hop", hop_samples)),
      tap_(mixer.load("trail/tap", tap_samples)),
      bump_(mixer.load("trail/bump", bump_samples)),
      fall_(mixer.load("trail/fall", fall_samples)),
      bonk_(mixer.load("trail/bonk", bonk_samples)),
      pop_(mixer.load("trail/pop", pop_samples)),
      checkpoint_(mixer.load("trail/checkpoint", checkpoint_samples)),
      growl_(mixer.load("trail/growl", growl_samples)),
      whoosh_(mixer.load("whoosh", audio::stock::whoosh)),
      beep_(mixer.load("beep", audio::stock::beep)),
      tick_(mixer.load("tick", audio::stock::tick)),
      buzzer_(mixer.load("buzzer", audio::stock::buzzer)),
      fanfare_(mixer.load("fanfare", audio::stock::fanfare)),
      woohoo_(mixer.load("woohoo", audio::stock::woohoo)) {}

void Sounds::update(const Moment& moment, const gfx::Camera& camera) {
    const bool floating = is_floating(moment.level(), moment.racer());
    mixer_.set_listener(mix(camera.position, moment.racer().position, 0.7F), heading(camera.yaw));
    mixer_.play_music(trail_tune, moment.state.phase == Phase::race ? 0.6F : 0.4F);
    mixer_.play_ambience({audio::stock::wind}, floating ? 0.16F : 0.04F, floating ? 1.5F : 1);
    if (view::is_audible(moment.delta_s, moment.real_delta_s)) {
        for (const Event& event : moment.events)
            std::visit([&](const auto& kind) { hear(moment, kind); }, event);
        if (!moment.cut) hear_changes(moment);
    }
    last_tick_ = moment.state.tick;
}

void Sounds::hear(const Moment& moment, const Fall& fall) {
    from_racer(moment, fall.racer, fall_, {.gain = 0.3F, .caption = "Falls"});
}

void Sounds::hear(const Moment& moment, const Caught& caught) {
    from_racer(moment, caught.racer, bonk_, {.gain = 0.55F, .variation = 0.05F, .caption = "Caught"});
}

void Sounds::hear(const Moment& moment, const Finish& finish) {
    if (finish.racer != moment.subject)
        return mixer_.play(checkpoint_, {.gain = 0.2F, .pitch = 0.75F, .caption = "A rival finishes"});
    mixer_.play(fanfare_, {.gain = 0.4F, .caption = "Fanfare"});
    from_racer(moment, finish.racer, woohoo_, {.gain = 0.3F, .pitch = 1.5F});
}

void Sounds::hear(const Moment& moment, const Hop& hop) {
    const bool floating = is_floating(moment.level(), moment.state.racers[hop.racer]);
    from_racer(moment, hop.racer, floating ? whoosh_ : hop_,
               {.gain = 0.2F, .pitch = floating ? 1.8F : 1, .variation = 0.07F});
}

/// The blocks are a marimba. Running along it goes up and down a scale that suits all the tune's chords.
void Sounds::hear(const Moment& moment, const Land& land) {
    constexpr std::array scale{1.0F, 1.1225F, 1.26F,   1.4983F, 1.6818F,
                               2.0F, 1.6818F, 1.4983F, 1.26F,   1.1225F};
    from_racer(moment, land.racer, tap_,
               {.gain = 0.2F, .pitch = scale[moment.state.racers[land.racer].from.row % scale.size()]});
}

void Sounds::hear(const Moment& moment, const Bump& bump) {
    from_racer(moment, bump.racer, bump_, {.gain = 0.3F, .variation = 0.05F});
}

void Sounds::hear(const Moment& moment, const Checkpoint& checkpoint) {
    if (checkpoint.racer == moment.subject)
        mixer_.play(checkpoint_, {.gain = 0.3F, .caption = "Platform reached"});
}

void Sounds::hear(const Moment& moment, const Respawn& respawn) {
    from_racer(moment, respawn.racer, pop_, {.gain = 0.35F, .variation = 0.05F});
}

void Sounds::hear(const Moment& /*moment*/, const Count& count) {
    const bool go = count.left == 0;
    mixer_.play(beep_, {.gain = 0.3F, .pitch = go ? 2.0F : 1.0F, .caption = go ? "Go" : "Countdown"});
}

void Sounds::hear(const Moment& /*moment*/, const TimeUp& /*time_up*/) {
    mixer_.play(buzzer_, {.gain = 0.3F, .caption = "Buzzer"});
}

/// Enemies that are about to leap near the subject, and the last seconds.
void Sounds::hear_changes(const Moment& moment) {
    constexpr int growl_ticks = tick_rate / 4;
    const State& state = moment.state;
    for (const Enemy& enemy : state.enemies) {
        const int when = enemy.step_tick - growl_ticks;
        const int ahead = enemy.cell.row - moment.racer().cell.row;
        if (when <= last_tick_ || when > state.tick || ahead < -1 || ahead > 4 || enemy.next == enemy.cell)
            continue;
        mixer_.play(growl_, {.gain = 0.25F,
                             .variation = 0.15F,
                             .position = place(moment.level(), enemy.cell),
                             .caption = "Enemy growls"});
    }
    const int left_ticks = state.deadline_ticks - state.clock_ticks;
    const bool new_second = left_ticks / tick_rate < (left_ticks + state.tick - last_tick_) / tick_rate;
    if (state.phase == Phase::race && left_ticks < 10 * tick_rate && new_second)
        mixer_.play(tick_, {.gain = 0.3F, .caption = "Clock ticks"});
}

/// Rivals are quieter, and only heard nearby.
void Sounds::from_racer(const Moment& moment, int seat, audio::Sound sound, audio::Play how) {
    constexpr float earshot_m = 14;
    how.pitch *= view::slowed_pitch(moment.delta_s, moment.real_delta_s);
    if (seat != moment.subject) {
        const Vec3& position = moment.state.racers[seat].position;
        if (length(position - moment.racer().position) > earshot_m) return;
        how.position = position;
        how.gain *= 0.35F;
    }
    mixer_.play(sound, how);
}

}  // namespace recess::trail
