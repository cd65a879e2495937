#pragma once

#include <array>
#include <charconv>
#include <string>

#include <replay/result.hpp>

namespace replay {

/// Such as "3.75 s", whatever the locale.
inline std::string seconds_text(double seconds) {
    std::array<char, 32> digits{};
    const auto [end, failure] =
        std::to_chars(digits.data(), digits.data() + digits.size(), seconds, std::chars_format::fixed, 2);
    return failure == std::errc{} ? std::string(digits.data(), end) + " s" : "the end";
}

/// The same error, naming its store.
inline Error about(const std::string& store_name, const Error& error) {
    return {error.fault, store_name + ": " + error.message};
}

}  // namespace replay
