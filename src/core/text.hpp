#pragma once

#include <span>
#include <string>
#include <string_view>

namespace recess {

/// A text file's bytes as UTF-8 with no byte-order mark. UTF-16 is known by its mark or its zero bytes, and
/// what is not valid UTF-8 is taken as Windows-1252.
std::string decode_text(std::string_view bytes);

/// `text` with control characters replaced, so that a name from a file cannot drive the terminal.
std::string printable(std::string_view text);

/// With no white space at either end.
std::string_view trimmed(std::string_view text);

/// Of ASCII letters alone, whatever the locale.
std::string lower_case(std::string_view text);

/// The choice that `word` is most likely a slip for, or nothing if none is close.
std::string_view nearest_word(std::string_view word, std::span<const std::string_view> choices);

}  // namespace recess
