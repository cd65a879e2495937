#pragma once

#include "hub/core/visit.hpp"
#include "hub_api/bookings.hpp"

namespace recess::hub {

/// Counts the result, unless it has been, and returns whether it did. Throws a Refusal if it is not the
/// signer's to give, or does not fit the match.
bool take_result(Visit& visit, const hub_api::MatchResult& result);

/// Throws a Refusal unless the signer had a seat in the match.
hub_api::Verdict read_verdict(Visit& visit, std::int64_t match);

}  // namespace recess::hub
