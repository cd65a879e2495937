#pragma once

namespace recess::audio {

/// Discards standard error while it lives. With no sound card, ALSA and OpenAL print a screenful that no
/// setting turns off, and that a player would take for a crash. Setting ALSOFT_LOGLEVEL lets it through.
class MutedStderr {
public:
    MutedStderr();
    ~MutedStderr();
    MutedStderr(const MutedStderr&) = delete;
    MutedStderr& operator=(const MutedStderr&) = delete;

private:
    int saved_ = -1;
};

}  // namespace recess::audio
