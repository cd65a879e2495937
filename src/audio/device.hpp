#pragma once

// The part of a mixer that is OpenAL. Only this folder's .cpp files include it.

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <array>
#include <vector>

#include "audio/mixer.hpp"

namespace recess::audio {

/// An OpenAL context that mixes into memory. It lasts as long as its mixer, whatever is plugged in.
class Device {
public:
    /// Throws an Error if OpenAL is not OpenAL Soft.
    Device();
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// OpenAL's calls go to one context for the whole process, so each use begins with this.
    void select() const;
    /// Left and right interleaved. Any one thread may call it.
    void render(std::span<float> stereo) const;

    void set_bus_gain(Bus bus, float gain);

private:
    friend class Source;

    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
    std::array<float, bus_count> bus_gains_{};
    std::vector<class Source*> sources_;
};

/// An OpenAL source that follows its bus's volume. It starts in the listener's head.
class Source {
public:
    Source(Device& device, Bus bus);
    ~Source();
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// For OpenAL's calls. It selects the context.
    ALuint name() const;
    bool playing() const;

    void set_gain(float gain);
    void set_bus(Bus bus) { bus_ = bus; }

private:
    friend class Device;

    Device& device_;
    ALuint name_ = 0;
    Bus bus_;
    float gain_ = 1;
};

}  // namespace recess::audio
