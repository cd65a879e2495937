#include "cli/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace recess::cli {

Progress::Progress(std::string job) : job_(std::move(job)), terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
    if (terminal_ && percent_ >= 0) std::fputc('\n', stderr);
}

void Progress::show(double share) {
    constexpr int bar_width = 40;
    const int step = terminal_ ? 1 : 25;
    const int percent = static_cast<int>(100 * std::clamp(share, 0.0, 1.0)) / step * step;
    if (std::exchange(percent_, percent) == percent) return;
    const std::string filled(static_cast<std::size_t>(percent * bar_width / 100), '#');
    const std::string bar = fmt::format("{} [{:.<{}}] {:3}%", job_, filled, bar_width, percent);
    std::fputs((terminal_ ? '\r' + bar : bar + '\n').c_str(), stderr);
}

}  // namespace recess::cli
