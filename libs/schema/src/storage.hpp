#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include <schema/node.hpp>

namespace schema {

static_assert(std::endian::native == std::endian::little,
              "Hashes take a scalar's bytes as they lie in memory.");

template <class T>
T load(const void* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

template <class T>
void store(void* at, const T& value) {
    std::memcpy(at, &value, sizeof value);
}

/// Calls `function` with a zero of the C++ type that `storage` stands for.
template <class Function>
auto with_type(Storage storage, Function function) {
    switch (storage) {
        case Storage::u8: return function(std::uint8_t{});
        case Storage::i8: return function(std::int8_t{});
        case Storage::u16: return function(std::uint16_t{});
        case Storage::i16: return function(std::int16_t{});
        case Storage::u32: return function(std::uint32_t{});
        case Storage::i32: return function(std::int32_t{});
        case Storage::u64: return function(std::uint64_t{});
        case Storage::i64: return function(std::int64_t{});
        case Storage::f32: return function(float{});
        case Storage::f64: break;
    }
    return function(double{});
}

inline double lowest_of(Storage storage) {
    return with_type(storage,
                     []<class T>(T) { return static_cast<double>(std::numeric_limits<T>::lowest()); });
}

inline double highest_of(Storage storage) {
    return with_type(storage, []<class T>(T) { return static_cast<double>(std::numeric_limits<T>::max()); });
}

}  // namespace schema
