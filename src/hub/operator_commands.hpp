#pragma once

// They work on the database, so they need no hub to be running, and reach every copy that is.

#include <span>
#include <string>

#include "hub/store/store.hpp"

namespace recess::hub {

struct OperatorCommand {
    std::string name;
    std::string argument;  ///< Empty if it takes none.
    std::string help;
    /// Returns what to print.
    std::string (*run)(sql::Database& db, const std::string& argument);
};

std::span<const OperatorCommand> operator_commands();
std::string run_operator_command(const OperatorCommand& command, const std::string& database,
                                 const std::string& argument);

}  // namespace recess::hub
