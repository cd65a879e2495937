#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <replay/reader.hpp>

#include "core/rules.hpp"

namespace recess::match {

/// Why `rules` cannot re-run a recording, as the end of a sentence; nothing if they can.
std::optional<std::string> why_no_rerun(const Rules& rules, const replay::Reader& reader);

struct Rerun {
    std::uint64_t hash = 0;  ///< Of the last state.
    /// Every tick follows from the setup. A clip, or a match joined late, starts from a state taken on trust.
    bool from_start = true;
};

/// Steps the rules with a recording's inputs, which proves that it shows a match that they allow. Throws an
/// Error that names the first tick whose state or events are not the recorded ones.
Rerun rerun(const Rules& rules, const replay::Store& store);

}  // namespace recess::match
