#pragma once

// Reading a game's own match options. Each throws an Error that names the option and what it takes.

#include <string>

#include "core/rules.hpp"

namespace recess {

/// What the user gave, or else the default.
std::string option_text(const MatchOptions& options, const OptionInfo& option);
double option_number(const MatchOptions& options, const OptionInfo& option, double min, double max);
int option_integer(const MatchOptions& options, const OptionInfo& option, int min, int max);
/// Which of the words in the option's `value`, such as "classic|tactical", was given.
int option_choice(const MatchOptions& options, const OptionInfo& option);

}  // namespace recess
