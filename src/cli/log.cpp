#include "cli/log.hpp"

#include <fmt/chrono.h>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

#include "core/text.hpp"

namespace recess::cli {

void log(std::string_view line) {
    static const bool is_under_systemd =
        std::getenv("INVOCATION_ID") != nullptr && std::getenv("JOURNAL_STREAM") != nullptr;
    const std::string stamp =
        is_under_systemd ? "" : fmt::format("{:%FT%TZ} ", fmt::gmtime(std::time(nullptr)));
    std::fputs(fmt::format("{}{}\n", stamp, printable(line)).c_str(), stderr);
}

}  // namespace recess::cli
