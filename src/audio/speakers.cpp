#include "audio/speakers.hpp"

#include <SDL_audio.h>
#include <SDL_loadso.h>
#include <SDL_thread.h>

#include <chrono>
#include <condition_variable>
#include <mutex>

#include "audio/samples.hpp"

namespace recess::audio {
namespace {

constexpr Uint16 frames_per_block = 512;  // 11 ms.
constexpr float look_every_s = 0.5F;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// ALSA prints a page of errors each time that it finds no sound card.
void hush_alsa() {
    static void* const alsa = SDL_LoadObject("libasound.so.2");
    if (void* set_handler = alsa != nullptr ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
    }
}

/// Returns false if it was cut short.
bool wait_a_while(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::duration<float>(look_every_s),
                                           [] { return false; });
    return !stop.stop_requested();
}

}  // namespace

Speakers::Speakers(Render render)
    : render_(std::move(render)), thread_([this](const std::stop_token& stop) { tend(stop); }) {}

void Speakers::tend(const std::stop_token& stop) {
    hush_alsa();
    Samples unheard(2 * static_cast<std::size_t>(to_samples(look_every_s)));
    while (!stop.stop_requested()) {
        // Started afresh each time, because a sound server may have come or gone as well as a device.
        if (const SDL_AudioDeviceID device = SDL_AudioInit(nullptr) == 0 ? open() : 0) {
            connected_ = true;
            const int outputs = SDL_GetNumAudioDevices(0);
            while (wait_a_while(stop) && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING &&
                   SDL_GetNumAudioDevices(0) == outputs) {
            }
            connected_ = false;
            SDL_CloseAudioDevice(device);
        } else if (wait_a_while(stop)) {
            render_(unheard);
        }
        SDL_AudioQuit();
    }
    SDL_TLSCleanup();  // SDL keeps an error message for each thread, and frees it only for its own threads.
}

std::uint32_t Speakers::open() {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = frames_per_block;
    wanted.userdata = &render_;
    wanted.callback = [](void* render, Uint8* bytes, int size) {
        (*static_cast<Render*>(render))(
            {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
    };
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device != 0) SDL_PauseAudioDevice(device, 0);
    return device;
}

}  // namespace recess::audio
