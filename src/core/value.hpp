#pragma once

#include <cassert>
#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

namespace recess {

/// A copy of one of a game's plain structs, held by code that does not know its type.
class Value {
public:
    Value() = default;
    Value(const void* bytes, std::size_t size) : bytes_(size) { std::memcpy(bytes_.data(), bytes, size); }

    template <class T>
    static Value of(const T& value) {
        static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));
        return {&value, sizeof(T)};
    }

    template <class T>
    T& as() {
        assert(sizeof(T) == size());
        return *std::launder(static_cast<T*>(data()));
    }

    template <class T>
    const T& as() const {
        assert(sizeof(T) == size());
        return *std::launder(static_cast<const T*>(data()));
    }

    void* data() { return bytes_.data(); }
    const void* data() const { return bytes_.data(); }
    std::size_t size() const { return bytes_.size(); }

private:
    std::vector<std::byte> bytes_;
};

/// Any number of plain structs of one type, side by side: a tick's inputs, or its events.
class Values {
public:
    Values() = default;
    Values(std::size_t item_size, std::size_t reserved) : item_size_(item_size) {
        bytes_.reserve(item_size * reserved);
    }

    template <class T>
    std::span<const T> as() const {
        assert(bytes_.empty() || sizeof(T) == item_size_);
        return {static_cast<const T*>(data()), bytes_.size() / sizeof(T)};
    }

    void append(const void* items, std::size_t count) {
        const auto* first = static_cast<const std::byte*>(items);
        bytes_.insert(bytes_.end(), first, first + count * item_size_);
    }

    void append(const Values& others) { append(others.data(), others.size()); }
    void clear() { bytes_.clear(); }

    void* operator[](std::size_t index) { return bytes_.data() + index * item_size_; }
    const void* operator[](std::size_t index) const { return bytes_.data() + index * item_size_; }
    const void* data() const { return bytes_.data(); }
    std::size_t size() const { return bytes_.size() / item_size_; }
    bool empty() const { return bytes_.empty(); }

private:
    std::size_t item_size_ = 1;
    std::vector<std::byte> bytes_;
};

}  // namespace recess
