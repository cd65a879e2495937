#include "games/duel/view/sound/sounds.hpp"

#include "audio/stock.hpp"
#include "games/duel/view/sound/clips.hpp"
#include "view/sound.hpp"

namespace recess::duel {

Sounds::Sounds(audio::Mixer& mixer)
    : mixer_(mixer),
      slap_(mixer.load("duel/slap", slap_samples)),
      thud_(mixer.load("duel/thud", thud_samples)),
      parry_(mixer.load("duel/parry", parry_samples)),
      shatter_(mixer.load("duel/shatter", shatter_samples)),
      gathering_(mixer.load("duel/gathering", gathering_samples)),
      kiai_(mixer.load("duel/kiai", kiai_samples)),
      taiko_(mixer.load("duel/taiko", taiko_samples)),
      gong_(mixer.load("duel/gong", gong_samples)),
      footstep_(mixer.load("footstep", audio::stock::footstep)),
      jump_(mixer.load("jump", audio::stock::jump)),
      landing_(mixer.load("landing", audio::stock::landing)),
      whoosh_(mixer.load("whoosh", audio::stock::whoosh)),
      oof_(mixer.load("oof", audio::stock::oof)),
      tick_(mixer.load("tick", audio::stock::tick)),
      chime_(mixer.load("chime", audio::stock::chime)),
      fanfare_(mixer.load("fanfare", audio::stock::fanfare)),
      cheer_(mixer.load("cheer", audio::stock::cheer)),
      gasp_(mixer.load("gasp", audio::stock::gasp)),
      applause_(mixer.load("applause", audio::stock::applause)) {}

void Sounds::update(const Moment& moment) {
    // The lens is a long one, so the ears are half way to the fight.
    mixer_.set_listener(moment.camera.position + moment.camera.forward() * 2.5F, moment.camera.forward());
    mixer_.play_music(courtyard_tune, moment.state.phase == Phase::fight ? 0.6F : 0.4F);
    mixer_.play_ambience({audio::stock::chatter}, 0.03F);
    mixer_.play_ambience({audio::stock::wind}, 0.025F, 0.8F);
    if (view::is_audible(moment.delta_s, moment.real_delta_s)) {
        for (const Event& event : moment.events)
            std::visit([&](const auto& kind) { hear(moment, kind); }, event);
        if (!moment.cut) hear_changes(moment);
    }
    before_ = moment.state;
}

void Sounds::hear(const Moment& moment, const Hit& hit) {
    const int victim = other(hit.attacker);
    const float weight = ramp(5, 30, hit.force);
    if (hit.blocked) {
        return from_fighter(moment, victim, parry_,
                            {mix(0.45F, 0.7F, weight), mix(1.1F, 0.8F, weight), 0, {}, {}, "Blocked"});
    }
    from_fighter(moment, victim, slap_,
                 {.gain = 0.55F, .pitch = hit.part <= Part::neck ? 1.2F : 0.9F, .caption = "Hit"});
    from_fighter(moment, victim, thud_, {.gain = mix(0.15F, 0.7F, weight), .pitch = mix(1.3F, 0.9F, weight)});
    if (hit.damage >= 12)
        from_fighter(moment, victim, oof_,
                     {.gain = 0.3F, .pitch = view::voice_pitch(moment.roster.seats[victim])});
    if (hit.damage >= 25) from_crowd(gasp_, 0.22F, "Crowd gasps");
}

void Sounds::hear(const Moment& moment, const GuardBreak& broken) {
    from_fighter(moment, broken.fighter, shatter_, {.gain = 0.55F, .caption = "Guard breaks"});
}

void Sounds::hear(const Moment& /*moment*/, const RoundEnd& end) {
    mixer_.play(gong_, {.gain = 0.4F, .pitch = 0.85F, .caption = "Gong"});
    from_crowd(end.knockout ? cheer_ : applause_, 0.35F, end.knockout ? "Crowd cheers" : "Crowd claps");
}

void Sounds::hear(const Moment& moment, const Windup& windup) {
    if (windup.special)
        return from_fighter(moment, windup.fighter, gathering_,
                            {.gain = 0.45F, .caption = "A special gathers"});
    from_fighter(moment, windup.fighter, whoosh_, {.gain = 0.12F, .pitch = 0.8F});
}

void Sounds::hear(const Moment& moment, const Swing& swing) {
    const float weight = ramp(5, 30, swing.value);
    from_fighter(moment, swing.fighter, whoosh_,
                 {.gain = mix(0.25F, 0.5F, weight), .pitch = mix(2.0F, 1.2F, weight)});
    if (swing.value < 15) return;
    from_fighter(moment, swing.fighter, kiai_,
                 {.gain = 0.35F, .pitch = view::voice_pitch(moment.roster.seats[swing.fighter])});
}

void Sounds::hear(const Moment& moment, const Jump& jump) {
    from_fighter(moment, jump.fighter, jump_, {.gain = 0.25F});
}

void Sounds::hear(const Moment& moment, const Land& land) {
    from_fighter(moment, land.fighter, land.fallen ? thud_ : landing_,
                 {.gain = 0.4F, .pitch = land.fallen ? 0.7F : 1});
}

void Sounds::hear(const Moment& moment, const Dash& dash) {
    from_fighter(moment, dash.fighter, whoosh_, {.gain = 0.4F});
}

void Sounds::hear(const Moment& /*moment*/, const RoundStart& /*start*/) {
    mixer_.play(gong_, {.gain = 0.45F, .pitch = 1.2F, .caption = "Gong"});
}

void Sounds::hear(const Moment& moment, const MatchOver& over) {
    from_crowd(applause_, 0.4F, "Crowd claps");
    if (over.winner != nobody && moment.player() != other(over.winner))
        mixer_.play(fanfare_, {.gain = 0.3F, .pitch = 0.75F});
}

/// Footsteps, a special coming ready, the drum before a round, and the last seconds of one.
void Sounds::hear_changes(const Moment& moment) {
    const State& state = moment.state;
    const float cost = moment.setup.tuning.energy.special_cost;
    for (const int seat : {0, 1}) {
        const Fighter& fighter = state.fighters[seat];
        const Fighter& was = before_.fighters[seat];
        const bool walking =
            fighter.act == Act::free && !fighter.airborne() && std::abs(fighter.velocity.x) > 0.5F;
        if (walking && (fighter.stride < 0.5F) != (was.stride < 0.5F))
            from_fighter(moment, seat, footstep_, {.gain = 0.1F});
        if (moment.hands[seat] != nullptr && fighter.energy >= cost && was.energy < cost) {
            from_fighter(moment, seat, chime_, {.gain = 0.3F, .caption = "Special ready"});
        }
    }
    constexpr int beat_ticks = 2 * tick_rate / 5;
    if (state.phase == Phase::intro && state.phase_ticks / beat_ticks > before_.phase_ticks / beat_ticks) {
        mixer_.play(taiko_, {.gain = 0.5F, .caption = "Drum"});
    }
    const int seconds = state.clock_ticks / tick_rate;
    if (seconds < 5 && seconds < before_.clock_ticks / tick_rate)
        mixer_.play(tick_, {.gain = 0.3F, .caption = "Clock ticks"});
}

void Sounds::from_fighter(const Moment& moment, int seat, audio::Sound sound, audio::Play how) {
    how.position = Vec3(moment.state.fighters[seat].position, 0) + up;
    how.pitch *= view::slowed_pitch(moment.delta_s, moment.real_delta_s);
    how.variation = 0.06F;
    mixer_.play(sound, how);
}

void Sounds::from_crowd(audio::Sound sound, float gain, std::string_view caption) {
    mixer_.play(sound,
                {.gain = gain, .variation = 0.03F, .bus = audio::Bus::surroundings, .caption = caption});
}

}  // namespace recess::duel
