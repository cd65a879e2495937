#pragma once

#include <memory>
#include <string>
#include <vector>

#include "audio/samples.hpp"

namespace recess::audio {

/// The names of the system's microphones. Listing them opens none.
std::vector<std::string> microphones();

/// Something that hears the player, and listens for exactly as long as it lives.
class Microphone {
public:
    virtual ~Microphone() = default;

    /// All that it has heard since the last call, up to a second. Throws an Error if it has been unplugged.
    virtual Samples read() = 0;
};

/// `name` is one of `microphones`, or empty for the system's choice. Throws an Error that says what to do.
std::unique_ptr<Microphone> open_microphone(const std::string& name);

}  // namespace recess::audio
