#include "audio/mixer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <map>
#include <string>
#include <utility>

#include "audio/device.hpp"
#include "audio/speakers.hpp"
#include "audio/tracks.hpp"
#include "core/random.hpp"

namespace recess::audio {
namespace {

// A sound is at full gain within the reference distance, and falls off more slowly than in nature beyond it,
// so that play at the far end of a court is heard.
constexpr float reference_distance_m = 3;
constexpr float rolloff = 0.6F;

/// Room for several loud sounds at once, before the limiter has to act.
constexpr float headroom = 0.7F;
/// A tune peaks near 1 all the time, and an effect only for an instant.
constexpr float music_level = 0.6F;

/// OpenAL's inverse-distance model.
float attenuation(float distance) {
    return reference_distance_m /
           (reference_distance_m + rolloff * std::max(distance - reference_distance_m, 0.0F));
}

float gain_of_volume(float volume) {
    return square(std::clamp(volume, 0.0F, 1.0F));
}

}  // namespace

struct Mixer::State {
    struct Voice {
        explicit Voice(Device& device) : source(device, Bus::effects) {
            alSourcef(source.name(), AL_REFERENCE_DISTANCE, reference_distance_m);
            alSourcef(source.name(), AL_ROLLOFF_FACTOR, rolloff);
        }

        /// How much the rest of it would be missed: sounds die away, so less as it runs out.
        float worth() const {
            if (!source.playing()) return -1;
            ALfloat played_s = 0;
            alGetSourcef(source.name(), AL_SEC_OFFSET, &played_s);
            return loudness * (1 - played_s / length_s);
        }

        Source source;
        float loudness = 0;  ///< At the listener, when it started.
        float length_s = 0;
    };

    ~State() {
        voices.clear();
        for (const auto& [name, sound] : sounds) alDeleteBuffers(1, &sound.buffer);
    }

    Device device;
    std::list<Voice> voices;
    Tracks tracks{device};
    Track music;
    float music_gain = 0;
    std::map<std::string, Sound, std::less<>> sounds;
    Random random;
    std::optional<Speakers> speakers;
};

float impact_gain(float speed, float full_speed) {
    return std::pow(ramp(0, full_speed, speed), 0.7F);
}

Mixer::Mixer(Output output) {
    if (output == Output::none) return;
    state_ = std::make_unique<State>();
    for (int i = 0; i < max_voices; ++i) state_->voices.emplace_back(state_->device);
    set_volume(1);
    if (output == Output::speakers) {
        state_->speakers.emplace(
            [&mixed = state_->device](std::span<float> stereo) { mixed.render(stereo); });
    }
}

Mixer::~Mixer() = default;

Device* Mixer::device() {
    return state_ ? &state_->device : nullptr;
}

void Mixer::update(float delta_s) {
    captions_.age(delta_s);
    if (!state_) return;
    if (const Track music = std::exchange(state_->music, {}); music.make != nullptr) {
        state_->tracks.want(music, Bus::music, music_level * state_->music_gain, 1);
    }
    state_->tracks.update(delta_s, state_->speakers ? Tracks::Making::meanwhile : Tracks::Making::first);
}

void Mixer::play_music(Track track, float gain) {
    if (!state_) return;
    state_->music = track;
    state_->music_gain = gain;
}

void Mixer::play_ambience(Track track, float gain, float pitch) {
    if (state_) state_->tracks.want(track, Bus::surroundings, gain, pitch);
}

Sound Mixer::load(std::string_view name, const std::function<Samples()>& make) {
    if (!state_) return {};
    if (const auto found = state_->sounds.find(name); found != state_->sounds.end()) return found->second;
    const Samples samples = make();
    Sound sound{.length_s = static_cast<float>(samples.size()) / sample_rate};
    state_->device.select();
    alGenBuffers(1, &sound.buffer);
    alBufferData(sound.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(float)), sample_rate);
    return state_->sounds[std::string(name)] = sound;
}

void Mixer::play(Sound sound, const Play& how) {
    if (how.gain <= 0) return;
    if (!how.caption.empty()) captions_.add(how.caption, how.position);
    if (!state_ || sound.length_s <= 0) return;
    const float loudness = how.gain * (how.position ? attenuation(length(*how.position - listener_)) : 1);
    State::Voice& voice = *std::ranges::min_element(state_->voices, {}, &State::Voice::worth);
    if (voice.worth() > loudness) return;
    voice.loudness = loudness;
    voice.length_s = sound.length_s;

    const Vec3 position = how.position.value_or(Vec3{});
    const ALuint source = voice.source.name();
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(sound.buffer));
    alSourcei(source, AL_SOURCE_RELATIVE, how.position ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, position.x, position.y, position.z);
    alSourcef(source, AL_PITCH, how.pitch * (1 + state_->random.spread(how.variation)));
    voice.source.set_bus(how.bus);
    voice.source.set_gain(how.gain);
    alSourcePlay(source);
}

void Mixer::stop_all() {
    captions_.clear();
    if (!state_) return;
    for (const State::Voice& voice : state_->voices) alSourceStop(voice.source.name());
}

int Mixer::voices_playing() {
    if (!state_) return 0;
    return static_cast<int>(std::ranges::count_if(state_->voices, &Source::playing, &State::Voice::source));
}

void Mixer::set_listener(const Vec3& position, const Vec3& forward) {
    listener_ = position;
    // Ears stay level, so looking straight down keeps left and right.
    facing_ = direction_of(flat(forward));
    if (!state_) return;
    state_->device.select();
    const std::array orientation{facing_.x, facing_.y, facing_.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

float Mixer::side_of(const Vec3& position) const {
    const Vec3 away = flat(position - listener_);
    return dot(away, right_of(facing_)) / std::max(length(away), reference_distance_m);
}

void Mixer::set_volume(float volume) {
    if (!state_) return;
    state_->device.select();
    alListenerf(AL_GAIN, headroom * gain_of_volume(volume));
}

void Mixer::set_volume(Bus bus, float volume) {
    if (state_) state_->device.set_bus_gain(bus, gain_of_volume(volume));
}

void Mixer::render(std::span<std::int16_t> stereo) {
    std::ranges::fill(stereo, 0);
    if (!state_ || state_->speakers) return;
    // Mixing in floats and rounding here leaves out OpenAL's dither, so that silence is exactly 0.
    Samples mixed(stereo.size());
    state_->device.render(mixed);
    std::ranges::transform(mixed, stereo.begin(), to_16_bits);
}

Loop::Loop(Mixer& mixer, Sound sound, Bus bus) {
    if (mixer.silent()) return;
    source_ = std::make_unique<Source>(*mixer.device(), bus);
    source_->set_gain(0);
    alSourcei(source_->name(), AL_BUFFER, static_cast<ALint>(sound.buffer));
    alSourcei(source_->name(), AL_LOOPING, AL_TRUE);
    alSourcePlay(source_->name());
}

Loop::~Loop() = default;

void Loop::set(float gain, float pitch) {
    if (!source_) return;
    source_->set_gain(gain);
    alSourcef(source_->name(), AL_PITCH, pitch);
}

}  // namespace recess::audio
