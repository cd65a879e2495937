#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "audio/captions.hpp"
#include "audio/samples.hpp"
#include "core/math.hpp"

namespace recess::audio {

class Device;
class Source;

/// Where a mixer's sound goes: to the system's device, to `Mixer::render`, or nowhere.
enum class Output : std::uint8_t { speakers, loopback, none };

/// Sounds that share a volume slider. `surroundings` is the crowd and the place; `voice` is other players.
enum class Bus : std::uint8_t { effects, surroundings, music, voice, menus };
inline constexpr std::size_t bus_count = 5;

/// A clip that a mixer holds for as long as it lives.
struct Sound {
    unsigned buffer = 0;
    float length_s = 0;
};

/// A long loop, such as a tune or the sound of a place. It is made when first wanted, on another thread.
struct Track {
    Stereo (*make)() = nullptr;
};

/// How to play a sound once.
struct Play {
    float gain = 1;
    float pitch = 1;
    float variation = 0;           ///< The pitch strays by up to this fraction, so that repeats differ.
    std::optional<Vec3> position;  ///< In the world; without one the sound is in the listener's head.
    Bus bus = Bus::effects;
    std::string_view caption;  ///< For a sound that tells the player something.
};

/// The gain of an impact: 1 at `full_speed` and above. Loudness follows a power of the speed below one, so
/// that soft touches are still heard.
float impact_gain(float speed, float full_speed);

/// Places sounds in 3D and mixes them, with OpenAL Soft. It plays on through speakers coming and going.
/// Several mixers may live at once, on one thread.
class Mixer {
public:
    static constexpr int max_voices = 32;

    explicit Mixer(Output output = Output::speakers);
    ~Mixer();

    /// Its output is `none`: every call works, and only captions come of it.
    bool silent() const { return !state_; }
    /// Null if silent. For making a Source.
    Device* device();

    /// Call once a frame, with the time that has passed for the listener.
    void update(float delta_s);

    /// The sound called `name`. `make` is run only the first time, and never by a silent mixer.
    Sound load(std::string_view name, const std::function<Samples()>& make);

    /// With every voice busy, it takes the place of the one that will be missed least, or is dropped if it
    /// is the faintest itself.
    void play(Sound sound, const Play& how = {});
    // A track plays for as long as it is asked for before every `update`, and fades in and out by itself. A
    // loopback mixer waits for it to be made; the speakers do not.

    /// Of those asked for in a frame, the last plays.
    void play_music(Track track, float gain = 1);
    /// Any number play together.
    void play_ambience(Track track, float gain, float pitch = 1);
    /// Words for something that is heard, but not through `play`.
    void caption(std::string_view text) { captions_.add(text, std::nullopt); }

    /// Ends all but the loops and tracks.
    void stop_all();
    int voices_playing();

    void set_listener(const Vec3& position, const Vec3& forward);
    /// From 0 to 1, even to the ear.
    void set_volume(float volume);
    void set_volume(Bus bus, float volume);

    std::span<const Caption> captions() const { return captions_.shown(); }
    /// From −1, to the listener's left, to 1.
    float side_of(const Vec3& position) const;

    /// Fills `stereo`, left and right interleaved at `sample_rate`, with what comes next from a loopback
    /// mixer, and with silence from any other. The same calls always give the same samples.
    void render(std::span<std::int16_t> stereo);

private:
    struct State;

    std::unique_ptr<State> state_;
    Captions captions_;
    Vec3 listener_{};
    Vec3 facing_{0, 0, 1};
};

/// A sound that repeats in the listener's head for as long as this lives, which must not outlast the mixer.
/// It starts silent.
class Loop {
public:
    Loop(Mixer& mixer, Sound sound, Bus bus = Bus::effects);
    ~Loop();

    void set(float gain, float pitch = 1);

private:
    std::unique_ptr<Source> source_;
};

}  // namespace recess::audio
