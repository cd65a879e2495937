#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace schema {

/// The bytes in the first character of `text`, which is not empty, or 0 if it is not well-formed UTF-8.
inline std::size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text[0]);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return 1;
    if (length == 1 || length > 4 || length > text.size()) return 0;
    std::uint32_t code = lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        const auto next = static_cast<std::uint8_t>(text[i]);
        if ((next & 0xC0U) != 0x80U) return 0;
        code = code << 6U | (next & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 5> smallest_code{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest_code[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

/// `text` up to its first byte that is not well-formed UTF-8.
inline std::string_view valid_start(std::string_view text) {
    std::size_t valid = 0;
    while (valid < text.size()) {
        const std::size_t length = utf8_length(text.substr(valid));
        if (length == 0) break;
        valid += length;
    }
    return text.substr(0, valid);
}

}  // namespace schema
