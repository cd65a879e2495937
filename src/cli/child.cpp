#include "cli/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "core/error.hpp"

namespace recess::cli {

std::unique_ptr<Child> Child::start(std::vector<std::string> arguments) {
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error("cannot start {}: {}", words[0], std::strerror(errno));
    const auto [its_end, our_end] = ends;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, its_end, STDIN_FILENO);
    // In a group of its own, Ctrl+C does not reach it, and it ends in good order when its input does.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t process = 0;
    const int failure = posix_spawnp(&process, words[0], &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(its_end);
    if (failure == 0) return std::unique_ptr<Child>(new Child(process, our_end));
    close(our_end);
    if (failure == ENOENT) return nullptr;
    throw Error("cannot start {}: {}", words[0], std::strerror(failure));
}

bool Child::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(input_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return true;
}

bool Child::finish() {
    if (input_ < 0) return succeeded_;
    close(std::exchange(input_, -1));
    int status = 0;
    pid_t ended = 0;
    do {
        ended = waitpid(process_, &status, 0);
    } while (ended < 0 && errno == EINTR);
    succeeded_ = ended == process_ && WIFEXITED(status) && WEXITSTATUS(status) == 0;
    return succeeded_;
}

}  // namespace recess::cli
