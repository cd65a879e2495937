#pragma once

// Steps through UTF-8 a character at a time. Places are in bytes.

#include <string_view>

namespace recess::ui {

constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr std::size_t character_before(std::string_view text, std::size_t at) {
    while (at > 0 && continues_character(text[--at])) {
    }
    return at;
}

constexpr std::size_t character_after(std::string_view text, std::size_t at) {
    while (at < text.size() && ++at < text.size() && continues_character(text[at])) {
    }
    return at;
}

}  // namespace recess::ui
