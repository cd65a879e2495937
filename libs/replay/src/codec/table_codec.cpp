#include "codec/table_codec.hpp"

#include <algorithm>

#include "codec/forecaster.hpp"
#include "codec/rates.hpp"

namespace replay::codec {
namespace {

/// Codes a table in either direction: each value is passed to the coder and then replaced by what it returns.
template <class Coder>
class TableCoder {
public:
    TableCoder(Coder& coder, std::span<const Column> columns, double tick_rate, Table& table,
               std::vector<std::size_t> rates)
        : coder_(coder),
          columns_(columns),
          tick_rate_(tick_rate),
          table_(table),
          rates_(std::move(rates)),
          moves_(columns.size()) {}

    bool run() {
        std::vector<std::size_t> moving;
        for (std::size_t c = 0; c < columns_.size(); ++c) {
            code_start(c);
            if (moves_[c]) moving.push_back(c);
        }
        if (!std::ranges::all_of(moving, [&](std::size_t c) { return has_sound_rate(c); })) return false;

        // Rates come before the columns that need them, and a field's columns come together to share a model.
        std::ranges::stable_sort(
            moving, {}, [&](std::size_t c) { return std::pair(rates_[c] != no_rate, columns_[c].field); });
        std::size_t field = 0;
        for (const std::size_t c : moving) {
            if (std::exchange(field, columns_[c].field) != columns_[c].field) by_surprise_ = {};
            code_steps(c);
        }
        return true;
    }

private:
    /// The first row, whether the column moves, and its rate. Most fields are like the same one of the entity
    /// before.
    void code_start(std::size_t c) {
        const Column& column = columns_[c];
        const bool has_twin = column.twin != c;
        const std::size_t likeness = !has_twin ? 0 : table_[column.twin][0] == 0 ? 1 : 2;
        const std::span<std::int64_t> codes = table_[c];
        if (likeness == 2 &&
            same_as_twin_[is_measure(column)].code(coder_, codes[0] == table_[column.twin][0])) {
            codes[0] = table_[column.twin][0];
        } else {
            codes[0] = code_number(coder_, first_by_likeness_[likeness],
                                   first_by_both_[likeness][is_measure(column)], codes[0]);
        }

        moves_[c] =
            is_moving_[has_twin && moves_[column.twin]].code(coder_, !Coder::decodes && table_.moves(c));
        if (!moves_[c]) {
            std::ranges::fill(codes, codes[0]);
        } else if (is_measure(column)) {
            const auto distance = rates_[c] == no_rate ? 0 : static_cast<std::int64_t>(rates_[c] - c);
            const bool twin_has_rate = has_twin && rates_[column.twin] != no_rate;
            const std::int64_t coded = code_number(coder_, any_rate_, rate_by_twin_[twin_has_rate], distance);
            rates_[c] = coded == 0 ? no_rate : c + static_cast<std::size_t>(coded);
        }
    }

    bool has_sound_rate(std::size_t c) const {
        const std::size_t rate = rates_[c];
        return rate == no_rate ||
               (rate < columns_.size() && is_measure(columns_[rate]) && rates_[rate] == no_rate);
    }

    void code_steps(std::size_t c) {
        std::optional<Integrator> integrator;
        if (rates_[c] != no_rate) integrator.emplace(columns_, table_, tick_rate_, c, rates_[c]);
        Forecaster forecaster(integrator.has_value());
        const std::span<std::int64_t> codes = table_[c];
        for (std::size_t row = 1; row < codes.size(); ++row) {
            const std::int64_t expected = wrapping_add(
                codes[row - 1], forecaster.guess(integrator ? integrator->travel(row) : Travel{}));
            const std::int64_t miss =
                code_number(coder_, by_doubt_[forecaster.doubt()], by_surprise_[forecaster.surprise()],
                            wrapping_subtract(codes[row], expected));
            codes[row] = wrapping_add(expected, miss);
            forecaster.learn(wrapping_subtract(codes[row], codes[row - 1]));
        }
    }

    Coder& coder_;
    std::span<const Column> columns_;
    double tick_rate_;
    Table& table_;
    std::vector<std::size_t> rates_;
    std::vector<bool> moves_;

    std::array<BitModel, 2> same_as_twin_;
    std::array<NumberModel, 3> first_by_likeness_;
    std::array<std::array<NumberModel, 2>, 3> first_by_both_;
    std::array<BitModel, 2> is_moving_;
    NumberModel any_rate_;
    std::array<NumberModel, 2> rate_by_twin_;
    std::array<NumberModel, Forecaster::doubt_levels> by_doubt_;
    std::array<NumberModel, Forecaster::surprise_levels> by_surprise_;  ///< Blank again for each field.
};

}  // namespace

void encode_table(std::span<const Column> columns, double tick_rate, Table& table, Bytes& out) {
    RangeEncoder encoder(out);
    TableCoder(encoder, columns, tick_rate, table, find_rates(columns, table, tick_rate)).run();
    encoder.finish();
}

bool decode_table(std::span<const Column> columns, double tick_rate, std::span<const std::byte> bytes,
                  Table& table) {
    RangeDecoder decoder(bytes);
    return TableCoder(decoder, columns, tick_rate, table, std::vector(columns.size(), no_rate)).run() &&
           decoder.used_all();
}

}  // namespace replay::codec
