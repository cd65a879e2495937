#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace replay {

enum class Fault : std::uint8_t {
    io,            ///< The store could not be read or written. Trying again may work.
    not_a_replay,  ///< The bytes are something else.
    newer_format,  ///< A later version of this library wrote it.
    past_limits,   ///< Something is larger than <replay/limits.hpp> allows.
    damaged,       ///< A checksum is wrong, or what it covers makes no sense.
    cut_short,     ///< The recording was never finished, or its end is missing.
    no_frame,      ///< The replay has no such frame.
    misuse,        ///< The call itself was wrong.
};

struct Error {
    Fault fault = Fault::io;
    std::string message;  ///< For a person: it names the store and the cause.
};

/// A value, or why there is none. True when it holds the value.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T&& value) : value_(std::move(value)) {}
    Result(const T& value) : value_(value) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

/// Success, or why not. True on success.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_.has_value(); }
    const Error& error() const { return *error_; }

private:
    std::optional<Error> error_;
};

}  // namespace replay
