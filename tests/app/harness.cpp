#include "tests/app/harness.hpp"

#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "core/error.hpp"
#include "core/files.hpp"

namespace recess::app {

namespace fs = std::filesystem;

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "recess-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Scratch::read(const std::string& name) const {
    return fs::exists(path_ / name) ? read_file(path_ / name, std::size_t{1} << 30) : "";
}

Process::Process(const Scratch& folder, const std::string& command) {
    const fs::path programs = fs::read_symlink("/proc/self/exe").parent_path();
    const std::string script = fmt::format(
        "cd \"$1\" && exec env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER "
        "ALSOFT_DRIVERS=null SDL_AUDIODRIVER=dummy "
        "RECESS_HOME=\"$1\" PATH=\"$2:$PATH\" {} >\"$3/out\" 2>\"$3/err\"",
        command);
    id_ = fork();
    if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
    if (id_ > 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execl("/bin/sh", "sh", "-c", script.c_str(), "sh", folder.path().c_str(), programs.c_str(),
          streams_.path().c_str(), nullptr);
    _exit(127);
}

Process::~Process() {
    if (!running()) return;
    signal(SIGTERM);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return !status_;
}

void Process::signal(int number) const {
    if (!status_) kill(id_, number);
}

Ended Process::wait() {
    if (int status = 0; !status_ && waitpid(id_, &status, 0) == id_) status_ = status;
    const int status = status_.value();
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), out(), err()};
}

Ended run_command(const Scratch& folder, const std::string& command) {
    return Process(folder, command).wait();
}

std::string url_of(Process& hub) {
    const std::string_view before = "Listening on ";
    eventually([&] { return !hub.running() || hub.err().find(", with") != std::string::npos; });
    const std::string log = hub.err();
    if (log.find(before) == std::string::npos) throw Error("the hub did not start: {}", log);
    const std::size_t start = log.find(before) + before.size();
    return log.substr(start, log.find(',', start) - start);
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace recess::app
