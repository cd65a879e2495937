#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace schema {

/// A vector of at most N elements that owns no heap memory, so a struct that holds one can be copied as
/// bytes. Slots past the end always hold `T{}`.
template <class T, std::size_t N>
class List {
public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    constexpr List() = default;
    constexpr List(std::initializer_list<T> items) {
        for (const T& item : items) push_back(item);
    }

    static constexpr std::size_t capacity() { return N; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ >= N; }

    constexpr T* data() { return items_.data(); }
    constexpr const T* data() const { return items_.data(); }
    constexpr T* begin() { return data(); }
    constexpr const T* begin() const { return data(); }
    constexpr T* end() { return data() + size_; }
    constexpr const T* end() const { return data() + size_; }
    constexpr T& operator[](std::size_t index) { return items_[index]; }
    constexpr const T& operator[](std::size_t index) const { return items_[index]; }
    constexpr T& front() { return items_[0]; }
    constexpr const T& front() const { return items_[0]; }
    constexpr T& back() { return items_[size_ - 1]; }
    constexpr const T& back() const { return items_[size_ - 1]; }

    /// Returns false, and changes nothing, when the list is full.
    constexpr bool push_back(const T& item) {
        if (full()) return false;
        items_[size_++] = item;
        return true;
    }
    constexpr void pop_back() { items_[--size_] = T{}; }

    /// A size past the capacity gives a full list.
    constexpr void resize(std::size_t size) {
        while (size_ > size) pop_back();
        size_ = static_cast<std::uint32_t>(std::min(size, N));
    }
    constexpr void clear() { resize(0); }

    /// Keeps the order of the other elements, and returns the one that follows those erased.
    constexpr T* erase(const T* first, const T* last) {
        T* const gap = begin() + (first - begin());
        resize(static_cast<std::size_t>(std::move(gap + (last - first), end(), gap) - begin()));
        return gap;
    }
    constexpr T* erase(const T* item) { return erase(item, item + 1); }
    template <class Predicate>
    constexpr void erase_if(Predicate predicate) {
        erase(std::remove_if(begin(), end(), predicate), end());
    }

    friend constexpr bool operator==(const List& a, const List& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::uint32_t size_ = 0;  // First, where Node::length reads it.
    std::array<T, N> items_{};
};

}  // namespace schema
