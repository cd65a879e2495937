#pragma once

// Takes files apart and puts them together from docs/replay-format.md alone, without the library.

#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace forge {

using Bytes = std::vector<std::byte>;

inline constexpr std::size_t preamble_size = 16;
inline constexpr std::size_t head_size = 40;

inline std::uint32_t get(std::span<const std::byte> file, std::size_t at) {
    std::uint32_t value = 0;
    std::memcpy(&value, &file[at], sizeof value);
    return value;
}

inline void put(std::span<std::byte> file, std::size_t at, std::uint32_t value) {
    std::memcpy(&file[at], &value, sizeof value);
}

struct Record {
    std::size_t offset = 0;
    std::size_t end = 0;
    char kind = 0;
    std::uint32_t first_tick = 0;
    std::uint32_t frames = 0;
};

/// Follows the sizes in the heads, whatever the checksums, for as long as the records fit.
inline std::vector<Record> records(std::span<const std::byte> file) {
    std::vector<Record> found;
    for (std::size_t at = preamble_size; at + head_size <= file.size(); at = found.back().end) {
        const std::size_t end = at + head_size + get(file, at + 4);
        if (end > file.size()) break;
        found.push_back({at, end, static_cast<char>(file[at + 3]), get(file, at + 8), get(file, at + 12)});
    }
    return found;
}

inline void seal_head(std::span<std::byte> file, std::size_t at) {
    put(file, at + 36, XXH32(&file[at], 36, 0));
}

/// Makes every checksum right.
inline void seal(std::span<std::byte> file) {
    if (file.size() >= preamble_size) put(file, 12, XXH32(file.data(), 12, 0));
    for (const Record& record : records(file)) {
        const std::size_t payload = record.offset + head_size;
        put(file, record.offset + 32, XXH32(file.data() + payload, record.end - payload, 0));
        seal_head(file, record.offset);
    }
}

/// Replaces a record's payload, and seals the file.
inline void replace_payload(Bytes& file, const Record& record, std::string_view payload) {
    const auto bytes = std::as_bytes(std::span(payload));
    const auto start = file.begin() + static_cast<std::ptrdiff_t>(record.offset + head_size);
    file.insert(file.erase(start, file.begin() + static_cast<std::ptrdiff_t>(record.end)), bytes.begin(),
                bytes.end());
    put(file, record.offset + 4, static_cast<std::uint32_t>(bytes.size()));
    seal(file);
}

}  // namespace forge
