#include "codec/rates.hpp"

#include <cmath>
#include <map>

#include "clock.hpp"

namespace replay::codec {
namespace {

/// Bounds the search in a struct with very many floats: only fields this near each other are tried.
constexpr std::size_t farthest_relative = 8;

std::int64_t nearest(double steps) {
    constexpr double most = 0x1p62;
    return std::llrint(std::clamp(steps, -most, most));
}

/// The rows in which the column moved about as far as the rate says.
std::size_t count_agreements(std::span<const std::int64_t> codes, const Integrator& integrator) {
    std::size_t agreements = 0;
    for (std::size_t row = 1; row < codes.size(); ++row) {
        const std::int64_t step = wrapping_subtract(codes[row], codes[row - 1]);
        if (step == 0) continue;
        const std::int64_t miss = wrapping_subtract(step, integrator.travel(row).at_new_rate);
        if (magnitude(miss) <= magnitude(step) / 8) ++agreements;
    }
    return agreements;
}

struct Match {
    std::size_t agreements = 0;
    std::size_t column = 0;
    std::size_t rate = 0;
};

std::vector<Match> find_matches(std::span<const Column> columns, const Table& table, double tick_rate) {
    std::map<std::size_t, std::vector<std::size_t>> families;
    for (std::size_t c = 0; c < columns.size(); ++c) {
        if (is_measure(columns[c]) && table.moves(c)) families[columns[c].family].push_back(c);
    }
    const std::size_t by_chance = table.rows() / 16;
    std::vector<Match> matches;
    const auto consider = [&](std::size_t column, std::size_t rate) {
        const std::size_t agreements =
            count_agreements(table[column], Integrator(columns, table, tick_rate, column, rate));
        if (agreements > by_chance) matches.push_back({agreements, column, rate});
    };
    for (const auto& [family, members] : families) {
        for (std::size_t a = 0; a < members.size(); ++a) {
            for (std::size_t b = a + 1; b < members.size() && b <= a + farthest_relative; ++b) {
                consider(members[a], members[b]);
                consider(members[b], members[a]);
            }
        }
    }
    return matches;
}

}  // namespace

Integrator::Integrator(std::span<const Column> columns, const Table& table, double tick_rate,
                       std::size_t column, std::size_t rate)
    : rates_(table[rate]),
      clock_(table[clock_column].first(tick_rate == 0 ? table.rows() : 0)),
      scale_(columns[rate].scalar.precision() / columns[column].scalar.precision() /
             (tick_rate == 0 ? microseconds_a_second : tick_rate)) {}

Travel Integrator::travel(std::size_t row) const {
    const double reach = clock_.empty()
                             ? scale_
                             : scale_ * static_cast<double>(wrapping_subtract(clock_[row], clock_[row - 1]));
    const auto rate = static_cast<double>(rates_[row]);
    const auto earlier_rate = static_cast<double>(rates_[row - 1]);
    return {nearest(rate * reach), nearest((rate + earlier_rate) / 2 * reach)};
}

std::vector<std::size_t> find_rates(std::span<const Column> columns, const Table& table, double tick_rate) {
    std::vector<Match> matches = find_matches(columns, table, tick_rate);
    std::ranges::stable_sort(matches, std::greater{}, &Match::agreements);
    std::vector<std::size_t> rates(columns.size(), no_rate);
    std::vector<bool> serves(columns.size());
    for (const Match& match : matches) {
        if (rates[match.column] != no_rate || serves[match.column] || rates[match.rate] != no_rate) continue;
        rates[match.column] = match.rate;
        serves[match.rate] = true;
    }
    return rates;
}

}  // namespace replay::codec
