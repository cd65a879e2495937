#pragma once

#include <optional>
#include <string>

#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

/// Why a court cannot be played on.
struct CourtFault {
    std::string key;  ///< In the court's file, such as `spawns[1].attack`.
    std::string cause;
    std::string cure = "change " + key;  ///< For someone who has the file open.

    std::string message() const { return cause + "; " + cure; }
};

/// The first thing wrong with the sizes, hoops, spawns, winds and hazards of a setup whose numbers are each
/// in range.
std::optional<CourtFault> find_court_fault(const Setup& setup);

}  // namespace recess::hoops
