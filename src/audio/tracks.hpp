#pragma once

#include <cstdint>
#include <future>
#include <list>
#include <vector>

#include "audio/device.hpp"

namespace recess::audio {

/// A mixer's long loops: it makes them, keeps them, and fades them as they are wanted.
class Tracks {
public:
    /// Whether `update` waits for a track that is not made yet.
    enum class Making : bool { first, meanwhile };

    explicit Tracks(Device& device) : device_(device) {}

    /// Until the next update.
    void want(Track track, Bus bus, float gain, float pitch);
    void update(float delta_s, Making making);

private:
    struct Deck {
        Deck(Device& device, Track made, Bus bus);
        ~Deck();

        void load();
        void fade(float delta_s);

        Track track;
        Source source;
        std::future<std::vector<std::int16_t>> coming;
        ALuint buffer = 0;
        bool wanted = false;
        float wanted_gain = 0;
        float gain = 0;
        float presence = 0;  ///< From 0 to 1, as it fades in.
    };

    Device& device_;
    std::list<Deck> decks_;
};

}  // namespace recess::audio
