#include "audio/device.hpp"

#include <utility>

#include "core/error.hpp"

namespace recess::audio {

Device::Device() : device_(alcLoopbackOpenDeviceSOFT(nullptr)) {
    constexpr std::array<ALCint, 9> attributes{ALC_OUTPUT_LIMITER_SOFT,
                                               ALC_TRUE,
                                               ALC_FREQUENCY,
                                               sample_rate,
                                               ALC_FORMAT_CHANNELS_SOFT,
                                               ALC_STEREO_SOFT,
                                               ALC_FORMAT_TYPE_SOFT,
                                               ALC_FLOAT_SOFT,
                                               0};
    if (device_ != nullptr) context_ = alcCreateContext(device_, attributes.data());
    if (context_ == nullptr) {
        alcCloseDevice(device_);
        throw Error("sound cannot be mixed with this OpenAL; install OpenAL Soft (libopenal1)");
    }
    bus_gains_.fill(1);
    select();
}

Device::~Device() {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
}

void Device::select() const {
    if (alcGetCurrentContext() != context_) alcMakeContextCurrent(context_);
}

void Device::render(std::span<float> stereo) const {
    alcRenderSamplesSOFT(device_, stereo.data(), static_cast<ALCsizei>(stereo.size() / 2));
}

void Device::set_bus_gain(Bus bus, float gain) {
    if (std::exchange(bus_gains_[static_cast<std::size_t>(bus)], gain) == gain) return;
    for (Source* source : sources_) source->set_gain(source->gain_);
}

Source::Source(Device& device, Bus bus) : device_(device), bus_(bus) {
    device_.select();
    alGenSources(1, &name_);
    alSourcei(name_, AL_SOURCE_RELATIVE, AL_TRUE);
    set_gain(1);
    device_.sources_.push_back(this);
}

Source::~Source() {
    std::erase(device_.sources_, this);
    device_.select();
    alDeleteSources(1, &name_);
}

ALuint Source::name() const {
    device_.select();
    return name_;
}

bool Source::playing() const {
    ALint state = 0;
    alGetSourcei(name(), AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

void Source::set_gain(float gain) {
    gain_ = gain;
    alSourcef(name(), AL_GAIN, gain * device_.bus_gains_[static_cast<std::size_t>(bus_)]);
}

}  // namespace recess::audio
