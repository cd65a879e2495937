#pragma once

// A column may name another as its rate of change per second, as a position does its velocity. It then costs
// almost nothing. No game declares these pairs: the encoder finds them in each chunk.

#include "codec/columns.hpp"
#include "codec/forecaster.hpp"

namespace replay::codec {

/// In place of a rate column. The clock is never one.
inline constexpr std::size_t no_rate = clock_column;

/// Only a float with a precision can have a rate or be one.
inline bool is_measure(const Column& column) {
    return column.scalar.precision() > 0;
}

class Integrator {
public:
    Integrator(std::span<const Column> columns, const Table& table, double tick_rate, std::size_t column,
               std::size_t rate);

    /// From the row before `row`, in steps of the column's precision.
    Travel travel(std::size_t row) const;

private:
    std::span<const std::int64_t> rates_;
    std::span<const std::int64_t> clock_;  ///< Empty with a fixed step.
    double scale_;                         ///< Steps moved, for one step of rate and one unit of the clock.
};

/// For each column its rate or `no_rate`. A column that serves as a rate has none itself.
std::vector<std::size_t> find_rates(std::span<const Column> columns, const Table& table, double tick_rate);

}  // namespace replay::codec
