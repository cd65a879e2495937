#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "tests/support/network.hpp"
#include "tests/support/scratch.hpp"

namespace recess::test {

inline std::ostream& operator<<(std::ostream& out, const Result& result) {
    return out << testing::PrintToString(result.score) << " at tick " << result.ticks << ", hash "
               << result.hash;
}

/// The visitor saw the host's latest match end as the host did, and never had to be sent a state again.
inline void expect_undisturbed(const Network& network, const Visitor& visitor) {
    ASSERT_TRUE(visitor.has_finished());
    EXPECT_EQ(result_of(visitor), network.results.back());
    EXPECT_EQ(visitor.bot.statistics().prediction.resyncs, 0);
    EXPECT_EQ(visitor.bot.statistics().prediction.desyncs, 0);
}

}  // namespace recess::test

namespace recess::net {

using test::error_of;
using test::hoops_host;
using test::Network;
using test::poor_network;
using test::Visitor;
using testing::HasSubstr;

}  // namespace recess::net
