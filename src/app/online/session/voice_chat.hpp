#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/client/settings.hpp"
#include "audio/microphone.hpp"
#include "audio/stream.hpp"
#include "net/client.hpp"
#include "voice/receiver.hpp"
#include "voice/transmitter.hpp"

namespace recess::app {

using OpenMicrophone = std::function<std::unique_ptr<audio::Microphone>(const std::string& name)>;

/// The player's microphone, which is open only while their settings have voice on.
class OwnVoice {
public:
    explicit OwnVoice(OpenMicrophone open = audio::open_microphone) : open_(std::move(open)) {}

    /// Call once a frame. Returns the packets to send. A microphone that failed is tried again when the
    /// settings change, or the player starts to talk.
    std::vector<voice::Bytes> update(const Settings& settings, bool talking);

    bool sending() const { return transmitter_ && transmitter_->sending(); }
    /// Of what the microphone hears, from 0 to 1.
    float level() const { return transmitter_ ? transmitter_->level() : 0; }
    /// Why voice is on and yet nothing is heard. Empty if all is well.
    const std::string& problem() const { return problem_; }

private:
    void close();

    OpenMicrophone open_;
    std::optional<std::string> wanted_;  ///< The microphone's name, if voice is on.
    bool was_talking_ = false;
    std::unique_ptr<audio::Microphone> microphone_;
    std::optional<voice::Transmitter> transmitter_;
    std::string problem_;
};

/// Speech both ways over one connection.
class VoiceChat {
public:
    explicit VoiceChat(audio::Mixer& mixer, OpenMicrophone open = audio::open_microphone);

    /// Call once a frame, with whom the player's key is held for.
    void update(net::Client& link, const Settings& settings, std::optional<net::Audience> talking_to,
                float delta_s);

    const OwnVoice& own() const { return own_; }
    /// Whom the player is talking to, or last did.
    net::Audience audience() const { return audience_; }
    /// By member.
    voice::Receiver& others() { return others_; }
    const voice::Receiver& others() const { return others_; }

private:
    OwnVoice own_;
    net::Audience audience_ = net::Audience::all;
    voice::Receiver others_;
    audio::Stream stream_;
    float owed_samples_ = 0;
};

}  // namespace recess::app
