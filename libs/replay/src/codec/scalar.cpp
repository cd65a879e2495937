#include "codec/scalar.hpp"

#include <bit>
#include <cstring>
#include <limits>
#include <type_traits>

namespace replay::codec {
namespace {

template <class Float>
using BitsOf = std::conditional_t<sizeof(Float) == 4, std::int32_t, std::int64_t>;

/// Makes a float's bits order as the float does. It is its own inverse.
template <class Bits>
Bits flip_if_negative(Bits bits) {
    return bits < 0 ? bits ^ std::numeric_limits<Bits>::max() : bits;
}

template <class T>
std::int64_t code_of(T value, double steps_a_unit) {
    if constexpr (std::is_floating_point_v<T>) {
        if (steps_a_unit == 0) return flip_if_negative(std::bit_cast<BitsOf<T>>(value));
        return static_cast<std::int64_t>(static_cast<double>(value) * steps_a_unit);
    } else {
        return static_cast<std::int64_t>(value);
    }
}

template <class T>
T value_of(std::int64_t code, double precision) {
    if constexpr (std::is_floating_point_v<T>) {
        if (precision == 0) return std::bit_cast<T>(flip_if_negative(static_cast<BitsOf<T>>(code)));
        return static_cast<T>(static_cast<double>(code) * precision);
    } else {
        return static_cast<T>(code);
    }
}

}  // namespace

void Scalar::to_codes(const std::byte* at, std::size_t stride, std::size_t count, std::int64_t* codes) const {
    const double steps_a_unit = precision_ > 0 ? 1 / precision_ : 0;
    schema::with_type(storage_, [&]<class T>(T value) {
        for (std::size_t i = 0; i < count; ++i) {
            std::memcpy(&value, at + i * stride, sizeof value);
            codes[i] = code_of(value, steps_a_unit);
        }
    });
}

void Scalar::from_codes(const std::int64_t* codes, std::size_t count, std::size_t stride,
                        std::byte* at) const {
    schema::with_type(storage_, [&, precision = precision_]<class T>(T value) {
        for (std::size_t i = 0; i < count; ++i) {
            value = value_of<T>(codes[i], precision);
            std::memcpy(at + i * stride, &value, sizeof value);
        }
    });
}

}  // namespace replay::codec
