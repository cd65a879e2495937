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

inline double lowest_of(Storage storage) {
    return with_type(storage,
                     []<class T>(T) { return static_cast<double>(std::numeric_limits<T>::lowest()); });
}

inline double highest_of(Storage storage) {
    return with_type(storage, []<class T>(T) { return static_cast<double>(std::numeric_limits<T>::max()); });
}

}  // namespace schema
