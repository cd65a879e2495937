#pragma once

// A block of states seen as a table: one column for each scalar, one row for each frame.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "codec/scalar.hpp"

namespace replay::codec {

/// Microseconds, if frames carry their own time, and otherwise zeros. The state's columns follow it.
inline constexpr std::size_t clock_column = 0;

struct Column {
    /// The column holds zeros in frames where a variant above it holds another alternative.
    struct Guard {
        std::size_t selector = 0;
        std::int64_t code = 0;
    };

    Scalar scalar{schema::Storage::i64};
    std::size_t offset = 0;    ///< In the state.
    bool is_selector = false;  ///< A variant's index, coded as one more than it is.
    std::optional<Guard> guard;
    /// Columns of one field, such as every player's x, y and z of position, share this number, counted from
    /// 0.
    std::size_t field = 0;
    /// The column that comes from the same field and the element before, or else this column itself.
    std::size_t twin = 0;
    /// Columns of one struct and at the same index of their vectors, such as a player's position and velocity
    /// in x, share this number.
    std::size_t family = 0;
};

std::vector<Column> list_columns(const schema::Node& state);

class Table {
public:
    Table(std::size_t columns, std::size_t rows) : rows_(rows), codes_(columns * rows) {}

    std::size_t rows() const { return rows_; }
    bool moves(std::size_t column) const {
        const std::span<const std::int64_t> codes = (*this)[column];
        return !std::equal(codes.begin() + 1, codes.end(), codes.begin());
    }
    std::span<std::int64_t> operator[](std::size_t column) { return {&codes_[column * rows_], rows_}; }
    std::span<const std::int64_t> operator[](std::size_t column) const {
        return {&codes_[column * rows_], rows_};
    }

private:
    std::size_t rows_;
    std::vector<std::int64_t> codes_;
};

/// Both leave the clock column alone. `scatter` needs a layout in which alternatives do not overlap.
void gather(std::span<const Column> columns, const std::byte* states, std::size_t state_size, Table& table);
void scatter(std::span<const Column> columns, const Table& table, std::size_t state_size, std::byte* states);

}  // namespace replay::codec
