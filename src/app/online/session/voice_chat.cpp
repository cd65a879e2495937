#include "app/online/session/voice_chat.hpp"

#include <utility>

#include "core/error.hpp"

namespace recess::app {

static_assert(voice::sample_rate == audio::sample_rate && voice::max_packet_bytes <= net::max_voice_bytes);

std::vector<voice::Bytes> OwnVoice::update(const Settings& settings, bool talking) {
    std::optional<std::string> wanted;
    if (settings.voice) wanted = settings.microphone.view();
    const bool changed = std::exchange(wanted_, wanted) != wanted;
    const bool began = !std::exchange(was_talking_, talking) && talking;
    if (changed) close();
    try {
        if (wanted && !microphone_ && (changed || began)) {
            microphone_ = open_(*wanted);
            transmitter_.emplace();
            problem_.clear();
        }
        if (microphone_) return transmitter_->feed(microphone_->read(), talking);
    } catch (const Error& error) {
        close();
        problem_ = error.what();
    }
    return {};
}

void OwnVoice::close() {
    microphone_.reset();
    transmitter_.reset();
    problem_.clear();
}

VoiceChat::VoiceChat(audio::Mixer& mixer, OpenMicrophone open)
    : own_(std::move(open)), stream_(mixer, audio::Bus::voice) {}

void VoiceChat::update(net::Client& link, const Settings& settings, std::optional<net::Audience> talking_to,
                       float delta_s) {
    audience_ = talking_to.value_or(audience_);
    for (const voice::Bytes& packet : own_.update(settings, talking_to.has_value())) {
        link.send_voice(packet, audience_);
    }
    for (const net::VoiceFrame& frame : link.take_voice()) others_.receive(frame.speaker, frame.bytes);

    // Paced by the frames and not by the speakers, so that who is talking shows where there are none.
    for (owed_samples_ += delta_s * voice::sample_rate; owed_samples_ >= voice::frame_samples;
         owed_samples_ -= voice::frame_samples) {
        if (!others_.idle()) stream_.push(others_.mix());
    }
}

}  // namespace recess::app
