#include "app/process.hpp"

#include <sys/resource.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "core/error.hpp"

namespace recess::app {
namespace {

std::atomic<bool> stop_signalled = false;  // A signal handler has nowhere else to write.
static_assert(std::atomic<bool>::is_always_lock_free);

}  // namespace

void catch_signals() {
    for (const int stop : {SIGINT, SIGTERM, SIGHUP}) std::signal(stop, [](int) { stop_signalled = true; });
    for (const int failed_write : {SIGPIPE, SIGXFSZ}) std::signal(failed_write, SIG_IGN);
}

bool stop_requested() {
    return stop_signalled;
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
    if (errno == EPIPE) throw ReaderGone();
    throw Error("cannot write to standard output: {}", std::strerror(errno));
}

void warn(std::string_view message) {
    std::fputs(fmt::format("recess: {}\n", message).c_str(), stderr);
}

std::size_t peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

}  // namespace recess::app
