#include "audio/muted_stderr.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

namespace recess::audio {

MutedStderr::MutedStderr() {
    if (std::getenv("ALSOFT_LOGLEVEL")) return;
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0) return;
    saved_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

MutedStderr::~MutedStderr() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

}  // namespace recess::audio
