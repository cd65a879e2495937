#include "cli/process.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <utility>

#include "core/error.hpp"

namespace recess::cli {
namespace {

std::atomic<bool> stop_signalled = false;  // A signal handler has nowhere else to write.
static_assert(std::atomic<bool>::is_always_lock_free);

std::string_view program_name = "recess";

void catch_signals() {
    for (const int stop : {SIGINT, SIGTERM, SIGHUP}) std::signal(stop, [](int) { stop_signalled = true; });
    for (const int failed_write : {SIGPIPE, SIGXFSZ}) std::signal(failed_write, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);  // Reading a terminal from the background would stop the program.
}

/// Otherwise the first socket or file to be opened would be taken for one of them.
void fill_closed_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
    }
}

/// Left to itself, glibc raises its threshold to the largest block yet freed, and then keeps the memory that
/// loading a court used once.
void give_back_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

}  // namespace

int run_program(std::string_view name, const std::function<int()>& body) {
    program_name = name;
    catch_signals();
    fill_closed_standard_streams();
    give_back_large_blocks();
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

std::vector<std::string> InputLines::take() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (ended_ || poll(&input, 1, 0) <= 0) return {};
    std::array<char, longest_line> buffer{};
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size < 0) return {};
    ended_ = size == 0;

    std::vector<std::string> lines;
    for (const char letter : ended_ ? "\n" : std::string_view(buffer.data(), size)) {
        if (letter == '\n') {
            lines.push_back(std::exchange(unfinished_, {}));
        } else if (unfinished_.size() < longest_line) {
            unfinished_ += letter;
        }
    }
    return lines;
}

std::size_t peak_resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
}

}  // namespace recess::cli
