#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace recess {

/// The file's bytes. Throws an Error that names it if it cannot be read or holds more than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// The file as UTF-8 with no byte-order mark, whether it was saved as UTF-8, UTF-16 or Windows-1252.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Writes beside the file and then renames, so that a crash leaves the old content or the new. Makes the
/// folder.
void write_file(const std::filesystem::path& path, std::string_view content);

/// Makes a file that only its owner can read, whole or not at all. One that is already there is left alone,
/// so two programs that race to make it end up reading the same.
void create_private_file(const std::filesystem::path& path, std::string_view content);

}  // namespace recess
