#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace recess {

/// A failure that the user can mend. Its message names the file, option or value, the cause and what to do;
/// programs print it and exit with 1.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace recess
