#include "audio/tracks.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

namespace recess::audio {
namespace {

constexpr float track_fade_s = 0.7F;
constexpr float gain_half_life_s = 0.12F;

/// In 16 bits, because a minute of floats is 23 MB.
std::vector<std::int16_t> interleaved(const Stereo& stereo) {
    std::vector<std::int16_t> frames(2 * stereo.left.size());
    for (std::size_t i = 0; i < stereo.left.size(); ++i) {
        frames[2 * i] = to_16_bits(stereo.left[i]);
        frames[2 * i + 1] = to_16_bits(stereo.right[i]);
    }
    return frames;
}

}  // namespace

Tracks::Deck::Deck(Device& device, Track made, Bus bus)
    : track(made),
      source(device, bus),
      coming(std::async(std::launch::async, [made] { return interleaved(made.make()); })) {}

Tracks::Deck::~Deck() {
    alSourceStop(source.name());
    alSourcei(source.name(), AL_BUFFER, 0);
    alDeleteBuffers(1, &buffer);
}

void Tracks::Deck::load() {
    const std::vector<std::int16_t> frames = coming.get();
    const ALuint name = source.name();
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_STEREO16, frames.data(),
                 static_cast<ALsizei>(frames.size() * sizeof(std::int16_t)), sample_rate);
    alSourcei(name, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(name, AL_LOOPING, AL_TRUE);
    alSourcei(name, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

void Tracks::Deck::fade(float delta_s) {
    gain = presence == 0 ? wanted_gain : mix(wanted_gain, gain, std::exp2(-delta_s / gain_half_life_s));
    presence = approach(presence, wanted ? 1.0F : 0.0F, delta_s / track_fade_s);
    source.set_gain(gain * square(presence));
    if (presence > 0 && !source.playing()) alSourcePlay(source.name());
    if (presence == 0 && source.playing()) alSourceStop(source.name());
}

void Tracks::want(Track track, Bus bus, float gain, float pitch) {
    const auto found =
        std::ranges::find_if(decks_, [&](const Deck& deck) { return deck.track.make == track.make; });
    Deck& deck = found != decks_.end() ? *found : decks_.emplace_back(device_, track, bus);
    deck.wanted = true;
    deck.wanted_gain = gain;
    alSourcef(deck.source.name(), AL_PITCH, pitch);
}

void Tracks::update(float delta_s, Making making) {
    for (Deck& deck : decks_) {
        if (deck.coming.valid() && (making == Making::first || deck.coming.wait_for(std::chrono::seconds(
                                                                   0)) == std::future_status::ready)) {
            deck.load();
        }
        if (deck.buffer != 0) deck.fade(delta_s);
        deck.wanted = false;
    }
}

}  // namespace recess::audio
