#include "audio/mixer.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>

#include "audio/muted_stderr.hpp"
#include "core/random.hpp"

namespace recess::audio {

struct Voice {
    ALuint source = 0;
    float loudness = 0;  ///< At the listener, when it started.
    float length_s = 0;
};

namespace {

// A sound is at full gain within the reference distance, and falls off more slowly than in nature beyond it,
// so that play at the far end of a court is heard.
constexpr float reference_distance_m = 3;
constexpr float rolloff = 0.6F;

/// Room for several loud sounds at once, before the limiter has to act.
constexpr float headroom = 0.7F;

/// OpenAL's inverse-distance model.
float attenuation(float distance) {
    return reference_distance_m /
           (reference_distance_m + rolloff * std::max(distance - reference_distance_m, 0.0F));
}

/// How much the rest of a voice would be missed: sounds die away, so less as it runs out.
float worth(const Voice& voice) {
    ALint state = 0;
    alGetSourcei(voice.source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) return -1;
    ALfloat played_s = 0;
    alGetSourcef(voice.source, AL_SEC_OFFSET, &played_s);
    return voice.loudness * (1 - played_s / voice.length_s);
}

ALCdevice* open_device(Output output) {
    if (output == Output::speakers) {
        const MutedStderr quiet;
        return alcOpenDevice(nullptr);
    }
    return output == Output::loopback ? alcLoopbackOpenDeviceSOFT(nullptr) : nullptr;
}

ALCcontext* open_context(ALCdevice* device, Output output) {
    std::vector<ALCint> attributes{ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
    if (output == Output::loopback) {
        attributes.insert(attributes.end(), {ALC_FREQUENCY, sample_rate, ALC_FORMAT_CHANNELS_SOFT,
                                             ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
    }
    attributes.push_back(0);
    return alcCreateContext(device, attributes.data());
}

}  // namespace

class Mixer::Device {
public:
    Device(ALCdevice* opened, ALCcontext* context, Output where)
        : handle(opened), output(where), context_(context) {
        select();
        for (Voice& voice : voices) {
            alGenSources(1, &voice.source);
            alSourcef(voice.source, AL_REFERENCE_DISTANCE, reference_distance_m);
            alSourcef(voice.source, AL_ROLLOFF_FACTOR, rolloff);
        }
        alListenerf(AL_GAIN, headroom);
    }

    ~Device() {
        select();
        for (const Voice& voice : voices) alDeleteSources(1, &voice.source);
        for (const auto& [name, sound] : sounds) alDeleteBuffers(1, &sound.buffer);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(context_);
        alcCloseDevice(handle);
    }

    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// OpenAL's calls go to one context for the whole process, so each use begins with this.
    void select() const {
        if (alcGetCurrentContext() != context_) alcMakeContextCurrent(context_);
    }

    ALCdevice* handle;
    Output output;
    std::array<Voice, max_voices> voices;
    std::map<std::string, Sound, std::less<>> sounds;
    Vec3 listener{};
    Random random;

private:
    ALCcontext* context_;
};

float impact_gain(float speed, float full_speed) {
    return std::pow(ramp(0, full_speed, speed), 0.7F);
}

Mixer::Mixer(Output output) {
    ALCdevice* device = open_device(output);
    if (!device) return;
    if (ALCcontext* context = open_context(device, output)) {
        device_ = std::make_unique<Device>(device, context, output);
    } else {
        alcCloseDevice(device);
    }
}

Mixer::~Mixer() = default;

Sound Mixer::load(std::string_view name, const std::function<Samples()>& make) {
    if (!device_) return {};
    if (const auto found = device_->sounds.find(name); found != device_->sounds.end()) return found->second;
    const Samples samples = make();
    Sound sound{.length_s = static_cast<float>(samples.size()) / sample_rate};
    device_->select();
    alGenBuffers(1, &sound.buffer);
    alBufferData(sound.buffer, AL_FORMAT_MONO_FLOAT32, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(float)), sample_rate);
    return device_->sounds[std::string(name)] = sound;
}

void Mixer::play(Sound sound, const Play& how) {
    if (!device_ || sound.length_s <= 0 || how.gain <= 0) return;
    device_->select();
    const float loudness =
        how.gain * (how.position ? attenuation(length(*how.position - device_->listener)) : 1);
    Voice& voice = *std::ranges::min_element(device_->voices, {}, worth);
    if (worth(voice) > loudness) return;
    voice.loudness = loudness;
    voice.length_s = sound.length_s;

    const Vec3 position = how.position.value_or(Vec3{});
    alSourceStop(voice.source);
    alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(sound.buffer));
    alSourcei(voice.source, AL_SOURCE_RELATIVE, how.position ? AL_FALSE : AL_TRUE);
    alSource3f(voice.source, AL_POSITION, position.x, position.y, position.z);
    alSourcef(voice.source, AL_GAIN, how.gain);
    alSourcef(voice.source, AL_PITCH, how.pitch * (1 + device_->random.spread(how.variation)));
    alSourcePlay(voice.source);
}

void Mixer::stop_all() {
    if (!device_) return;
    device_->select();
    for (const Voice& voice : device_->voices) alSourceStop(voice.source);
}

int Mixer::voices_playing() {
    if (!device_) return 0;
    device_->select();
    return static_cast<int>(
        std::ranges::count_if(device_->voices, [](const Voice& voice) { return worth(voice) >= 0; }));
}

void Mixer::set_listener(const Vec3& position, const Vec3& forward) {
    if (!device_) return;
    device_->select();
    device_->listener = position;
    // Ears stay level, so looking straight down keeps left and right.
    const Vec3 level = direction_of(flat(forward));
    const std::array orientation{level.x, level.y, level.z, up.x, up.y, up.z};
    alListener3f(AL_POSITION, position.x, position.y, position.z);
    alListenerfv(AL_ORIENTATION, orientation.data());
}

void Mixer::set_volume(float volume) {
    if (!device_) return;
    device_->select();
    alListenerf(AL_GAIN, headroom * square(std::clamp(volume, 0.0F, 1.0F)));
}

void Mixer::render(std::span<std::int16_t> stereo) {
    std::ranges::fill(stereo, 0);
    if (!device_ || device_->output != Output::loopback) return;
    // Mixing in floats and rounding here leaves out OpenAL's dither, so that silence is exactly 0.
    Samples mixed(stereo.size());
    alcRenderSamplesSOFT(device_->handle, mixed.data(), static_cast<ALCsizei>(mixed.size() / 2));
    std::ranges::transform(mixed, stereo.begin(), [](float sample) {
        return static_cast<std::int16_t>(std::lround(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX));
    });
}

Loop::Loop(Mixer& mixer, Sound sound) : device_(mixer.device_.get()) {
    if (!device_) return;
    device_->select();
    alGenSources(1, &source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(sound.buffer));
    alSourcei(source_, AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcei(source_, AL_LOOPING, AL_TRUE);
    alSourcef(source_, AL_GAIN, 0);
    alSourcePlay(source_);
}

Loop::~Loop() {
    if (!device_) return;
    device_->select();
    alDeleteSources(1, &source_);
}

void Loop::set(float gain, float pitch) {
    if (!device_) return;
    device_->select();
    alSourcef(source_, AL_GAIN, gain);
    alSourcef(source_, AL_PITCH, pitch);
}

}  // namespace recess::audio
