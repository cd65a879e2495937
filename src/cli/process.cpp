#include "cli/process.hpp"

#include <sys/resource.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

#include "core/error.hpp"

namespace recess::cli {
namespace {

std::atomic<bool> stop_signalled = false;  // A signal handler has nowhere else to write.
static_assert(std::atomic<bool>::is_always_lock_free);

std::string_view program_name = "recess";

void catch_signals() {
    for (const int stop : {SIGINT, SIGTERM, SIGHUP}) std::signal(stop, [](int) { stop_signalled = true; });
    for (const int failed_write : {SIGPIPE, SIGXFSZ}) std::signal(failed_write, SIG_IGN);
}

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
    program_name = name;
    catch_signals();
    try {
        return body();
    } catch (const ReaderGone&) {
        return 0;
    } catch (const std::exception& error) {
        warn(error.what());
        return 1;
    }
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
    std::fputs(fmt::format("{}: {}\n", program_name, message).c_str(), stderr);
}

std::size_t peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

}  // namespace recess::cli
