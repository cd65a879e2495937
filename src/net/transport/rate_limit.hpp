#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "net/address.hpp"
#include "net/transport/crypto.hpp"

namespace recess::net {

/// Allows `burst` at once, and then `per_s`.
class RateLimit {
public:
    RateLimit(double per_s, double burst) : interval_s_(1 / per_s), tolerance_s_((burst - 1) / per_s) {}

    /// Counts `cost` more, unless the allowance is used up.
    bool allow(double now_s, double cost = 1) {
        if (now_s < paid_until_s_ - tolerance_s_) return false;
        paid_until_s_ = std::max(paid_until_s_, now_s) + cost * interval_s_;
        return true;
    }

private:
    double interval_s_;
    double tolerance_s_;
    double paid_until_s_ = -std::numeric_limits<double>::infinity();
};

/// A limit for each household, in fixed memory. Those that share a slot share a limit; the hash is keyed, so
/// nobody can choose whose to use up.
class HouseholdLimit {
public:
    explicit HouseholdLimit(const RateLimit& each) : slots_(slot_count, each) {}

    bool allow(const Address& address, double now_s) {
        const Digest sum = digest({address.household().ip}, secret_);
        return slots_[BitReader(sum).bits(16) % slot_count].allow(now_s);
    }

private:
    static constexpr std::size_t slot_count = 1024;

    SecretKey secret_ = random_key();
    std::vector<RateLimit> slots_;
};

}  // namespace recess::net
