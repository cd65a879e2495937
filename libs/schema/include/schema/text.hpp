#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace schema {

/// The longest start of `text` that has at most `bytes` bytes, no NUL and no half of a UTF-8 character.
constexpr std::string_view fit_text(std::string_view text, std::size_t bytes) {
    text = text.substr(0, text.find('\0'));
    if (text.size() <= bytes) return text;
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) --bytes;
    return text.substr(0, bytes);
}

/// Up to N bytes of UTF-8, held in place and padded with NULs. Longer text is cut between characters.
template <std::size_t N>
class Text {
public:
    constexpr Text() = default;
    constexpr Text(std::string_view text) {
        text = fit_text(text, N);
        std::copy(text.begin(), text.end(), bytes_.begin());
    }
    constexpr Text(const char* text) : Text(std::string_view(text)) {}

    static constexpr std::size_t capacity() { return N; }
    constexpr bool empty() const { return bytes_[0] == '\0'; }
    constexpr std::string_view view() const { return fit_text({bytes_.data(), N}, N); }

    friend constexpr bool operator==(const Text& a, const Text& b) { return a.view() == b.view(); }

private:
    std::array<char, N> bytes_{};
};

}  // namespace schema
