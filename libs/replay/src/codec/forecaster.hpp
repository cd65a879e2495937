#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "codec/number_model.hpp"

namespace replay::codec {

/// How far a column would move in one row, going by the column that is its rate of change.
struct Travel {
    std::int64_t at_new_rate = 0;   ///< As semi-implicit Euler integration would have it.
    std::int64_t at_mean_rate = 0;  ///< Exact under a constant acceleration.
};

/// Guesses a column's next step. Things in games switch between resting, coasting and falling within a chunk,
/// so it runs a guess for each and trusts whichever has missed least of late. A decoder can do the same, so
/// no choice is stored.
class Forecaster {
public:
    static constexpr std::size_t doubt_levels = 17;
    static constexpr std::size_t surprise_levels = 8;

    explicit Forecaster(bool has_rate) {
        if (has_rate) scores_ = {1, 1, 1, 1, 0, 0};  // The rate has the first say.
    }

    std::int64_t guess(const Travel& travel) {
        const auto [last, before, earliest] = steps_;
        guesses_ = {0,
                    last,
                    wrapping_add(last, wrapping_subtract(last, before)),
                    std::clamp(earliest, std::min(last, before),
                               std::max(last, before)),  // The median ignores a jolt.
                    travel.at_new_rate,
                    travel.at_mean_rate};
        // The first of the lowest, without a branch: which one that is cannot be predicted.
        unsigned lowest = UINT_MAX;
        for (unsigned i = 0; i < scores_.size(); ++i) lowest = std::min(lowest, scores_[i] * 8 + i);
        best_ = lowest % 8;
        return guesses_[best_];
    }

    /// How badly the trusted guess has done over some eight rows, below `doubt_levels`.
    std::size_t doubt() const {
        return started_ ? std::min<std::size_t>((scores_[best_] + 31) / 32, doubt_levels - 2)
                        : doubt_levels - 1;
    }

    /// How large the last two misses were, below `surprise_levels`.
    std::size_t surprise() const {
        return started_ ? std::min<std::size_t>(width_of(misses_[0] + misses_[1]), surprise_levels - 2)
                        : surprise_levels - 1;
    }

    void learn(std::int64_t step) {
#pragma GCC unroll 6
        for (std::size_t i = 0; i < scores_.size(); ++i) {
            scores_[i] = scores_[i] * 7 / 8 + penalty(wrapping_subtract(step, guesses_[i]));
        }
        misses_ = {magnitude(wrapping_subtract(step, guesses_[best_])), misses_[0]};
        steps_ = started_ ? std::array{step, steps_[0], steps_[1]} : std::array{step, step, step};
        started_ = true;
    }

private:
    /// About what a miss costs to code, in eighths of a bit, so that one collision does not outweigh many
    /// good guesses.
    static unsigned penalty(std::int64_t miss) {
        const unsigned any = miss != 0 ? 8 : 0;
        // The low bit spares `width_of` its branch for zero.
        return any * (1 + width_of(magnitude(miss) | 1U));
    }

    std::array<std::int64_t, 3> steps_{};  ///< The latest first.
    std::array<std::int64_t, 6> guesses_{};
    std::array<unsigned, 6> scores_{};
    std::array<std::uint64_t, 2> misses_{};
    std::size_t best_ = 0;
    bool started_ = false;
};

}  // namespace replay::codec
