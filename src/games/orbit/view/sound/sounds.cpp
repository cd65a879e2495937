#include "games/orbit/view/sound/sounds.hpp"

#include <array>
#include <utility>

#include "audio/stock.hpp"
#include "games/orbit/view/hud/hazard.hpp"
#include "games/orbit/view/sound/clips.hpp"
#include "ui/ease.hpp"
#include "view/sound.hpp"

namespace recess::orbit {
namespace {

/// The mixer's sounds fade over the distances of a playground, so it is given a small model of the system.
constexpr float earshot_scale = 1.0F / 12;
constexpr float captioned_within_m = 160;

}  // namespace

Sounds::Sounds(audio::Mixer& mixer)
    : mixer_(mixer),
      launch_(mixer.load("orbit/launch", launch_samples)),
      shield_(mixer.load("orbit/shield", shield_samples)),
      hull_(mixer.load("orbit/hull", hull_samples)),
      explosion_(mixer.load("orbit/explosion", explosion_samples)),
      ignition_(mixer.load("orbit/ignition", ignition_samples)),
      arrival_(mixer.load("orbit/arrival", arrival_samples)),
      alarm_(mixer.load("orbit/alarm", alarm_samples)),
      siren_(mixer.load("orbit/siren", siren_samples)),
      tick_(mixer.load("tick", audio::stock::tick)),
      chime_(mixer.load("chime", audio::stock::chime)),
      fanfare_(mixer.load("fanfare", audio::stock::fanfare)) {}

void Sounds::update(const view::Frame& frame, const gfx::Camera& camera) {
    const auto& state = frame.state.as<State>();
    const view::CameraMode mode = frame.camera.mode;
    pilot_ = mode == view::CameraMode::first_person || mode == view::CameraMode::follow ? frame.camera.seat
                                                                                        : nobody;
    team_ = pilot_ == nobody ? nobody : state.ships[pilot_].team;
    ears_ = camera.position;
    pitch_ = view::slowed_pitch(frame.delta_s, frame.real_delta_s);
    mixer_.set_listener(ears_ * earshot_scale, camera.forward());
    mixer_.play_music(battle_tune, frame.flashback ? 0.35F : 0.55F);
    if (!view::is_audible(frame.delta_s, frame.real_delta_s)) return;

    for (const Event& event : frame.events.as<Event>())
        std::visit([&](const auto& kind) { hear(kind); }, event);
    if (pilot_ != nobody && frame.delta_s > 0) hear_engine(state.ships[pilot_], frame.delta_s);
    if (frame.input != nullptr && state.phase == Phase::play)
        hear_warnings(frame.setup.as<Setup>(), state, frame.delta_s);
}

void Sounds::hear(const Fire& fire) {
    from_ship(fire.ship, fire.position, launch_, {.gain = 0.28F, .pitch = fire.ship == pilot_ ? 1 : 0.8F});
}

void Sounds::hear(const Hit& hit) {
    audio::Play how{.gain = 0.55F};
    if (hit.ship == pilot_) how.caption = hit.shielded ? "Shield hit" : "Hull hit";
    from_ship(hit.ship, hit.position, hit.shielded ? shield_ : hull_, how);
    if (hit.attacker == pilot_ && hit.damage > 0)
        mixer_.play(tick_, {.gain = 0.45F, .pitch = hit.shielded ? 1.3F : 1.7F});
}

void Sounds::hear(const Kill& kill) {
    hear(Crash{.ship = kill.ship, .attacker = kill.attacker, .position = kill.position});
}

void Sounds::hear(const Crash& crashed) {
    const bool near = length(crashed.position - ears_) < captioned_within_m;
    from_ship(crashed.ship, crashed.position, explosion_,
              {.gain = 0.8F, .pitch = crashed.body == nobody ? 1 : 0.8F, .caption = near ? "Explosion" : ""});
    if (pilot_ != nobody && crashed.attacker == pilot_) mixer_.play(chime_, {.gain = 0.35F});
}

void Sounds::hear(const Bump& bump) {
    from_ship(bump.ship, bump.position, hull_,
              {.gain = 0.6F * audio::impact_gain(bump.speed, 60),
               .pitch = 0.65F,
               .caption = bump.ship == pilot_ ? "Collision" : ""});
}

void Sounds::hear(const Burst& burst) {
    mixer_.play(explosion_, {.gain = 0.15F,
                             .pitch = 1.9F * pitch_,
                             .variation = 0.1F,
                             .position = burst.position * earshot_scale});
}

void Sounds::hear(const Spawn& spawned) {
    if (spawned.ship == pilot_) mixer_.play(arrival_, {.gain = 0.35F});
}

void Sounds::hear(const WaveStart& /*wave*/) {
    mixer_.play(siren_, {.gain = 0.28F, .caption = "Siren"});
}

void Sounds::hear(const WaveCleared& /*wave*/) {
    mixer_.play(fanfare_, {.gain = 0.3F});
}

void Sounds::hear(const MatchOver& over) {
    const bool lost = over.winner == nobody || (team_ != nobody && team_ != over.winner);
    mixer_.play(lost ? siren_ : fanfare_,
                {.gain = 0.3F, .pitch = lost ? 0.7F : 1, .caption = "The match ends"});
}

void Sounds::hear_engine(const Ship& ship, float delta_s) {
    constexpr std::array throttles{0.45F, 1.0F, 0.25F, 0.03F};  // By Engine.
    if (!ship.flying) return;
    const bool ignites = std::exchange(engine_, ship.engine) != Engine::boost && ship.engine == Engine::boost;
    if (ignites) mixer_.play(ignition_, {.gain = 0.35F, .pitch = pitch_, .variation = 0.05F});
    throttle_ = ui::follow(throttle_, throttles[static_cast<std::size_t>(ship.engine)], 0.12F, delta_s);
    mixer_.play_ambience(engine_drone, 0.3F * throttle_,
                         pitch_ * mix(0.7F, 1.7F, ramp(20, 150, length(ship.velocity))));
}

/// The alarm quickens as a crash nears, and the clock counts its last seconds.
void Sounds::hear_warnings(const Setup& setup, const State& state, float delta_s) {
    constexpr int counted_s = 5;
    const int clock_s = (state.clock_ticks + tick_rate - 1) / tick_rate;
    if (std::exchange(clock_s_, clock_s) == clock_s + 1 && clock_s <= counted_s)
        mixer_.play(tick_, {.gain = 0.3F, .caption = "Clock ticks"});

    next_alarm_s_ = approach(next_alarm_s_, 0, delta_s);
    if (next_alarm_s_ > 0 || delta_s == 0 || pilot_ == nobody) return;
    const std::optional<Hazard> hazard = hazard_ahead(setup, state.tick, state.ships[pilot_]);
    if (!hazard) return;
    const bool fatal = hazard->kind == Hazard::Kind::body;
    mixer_.play(alarm_, {.gain = fatal ? 0.22F : 0.12F, .pitch = fatal ? 1 : 0.6F, .caption = "Alarm"});
    next_alarm_s_ = fatal ? mix(0.45F, 0.18F, hazard->urgency) : 0.9F;
}

void Sounds::from_ship(int ship, const Vec3& position, audio::Sound sound, audio::Play how) {
    if (ship != pilot_) how.position = position * earshot_scale;
    how.pitch *= pitch_;
    how.variation = 0.06F;
    mixer_.play(sound, how);
}

}  // namespace recess::orbit
