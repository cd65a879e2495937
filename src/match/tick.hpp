#pragma once

#include "core/roster.hpp"
#include "core/value.hpp"

namespace recess::match {

/// One confirmed tick, by reference: what will never be taken back.
struct Tick {
    int number = 0;  ///< How many steps gave `state`, so a match's first is 1.
    const Value& state;
    const Values& events;
    const Roster& roster;
};

}  // namespace recess::match
