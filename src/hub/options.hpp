#pragma once

#include <span>
#include <string>

#include "hub/core/settings.hpp"

namespace recess::hub {

struct Option {
    std::string flag;
    std::string value;  ///< Empty for a switch.
    std::string help;
    /// Throws an Error that says what the option takes.
    void (*read)(Settings& settings, const std::string& flag, const std::string& given);
};

std::span<const Option> options();

}  // namespace recess::hub
