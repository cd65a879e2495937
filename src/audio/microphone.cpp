#include "audio/microphone.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include "audio/muted_stderr.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::audio {
namespace {

class CaptureDevice final : public Microphone {
public:
    explicit CaptureDevice(ALCdevice* opened) : device_(opened, alcCaptureCloseDevice) {
        alcCaptureStart(opened);
    }

    Samples read() override {
        if (query(ALC_CONNECTED) == 0)
            throw Error("the microphone was unplugged. Plug it in, or pick another");
        Samples heard(static_cast<std::size_t>(query(ALC_CAPTURE_SAMPLES)));
        if (!heard.empty())
            alcCaptureSamples(device_.get(), heard.data(), static_cast<ALCsizei>(heard.size()));
        return heard;
    }

private:
    ALCint query(ALCenum what) const {
        ALCint value = 0;
        alcGetIntegerv(device_.get(), what, 1, &value);
        return value;
    }

    std::unique_ptr<ALCdevice, ALCboolean (*)(ALCdevice*)> device_;
};

}  // namespace

std::vector<std::string> microphones() {
    const MutedStderr quiet;
    std::vector<std::string> names;
    // One name after another, each ending in a zero, and then an empty one.
    const ALCchar* name = alcGetString(nullptr, ALC_CAPTURE_DEVICE_SPECIFIER);
    while (name != nullptr && *name != '\0') name += names.emplace_back(name).size() + 1;
    return names;
}

std::unique_ptr<Microphone> open_microphone(const std::string& name) {
    const MutedStderr quiet;
    ALCdevice* device = alcCaptureOpenDevice(name.empty() ? nullptr : name.c_str(), sample_rate,
                                             AL_FORMAT_MONO_FLOAT32, sample_rate);
    if (device != nullptr) return std::make_unique<CaptureDevice>(device);
    if (name.empty()) throw Error("no microphone was found. Plug one in, or turn voice off");
    throw Error("the microphone '{}' cannot be opened. Plug it in, or pick another", printable(name));
}

}  // namespace recess::audio
