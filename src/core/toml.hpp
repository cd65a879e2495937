#pragma once

// TOML files, read through a schema: its table gives every key's name, type and range.

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <schema/schema.hpp>

namespace recess {

class TomlFile {
public:
    static constexpr std::size_t max_bytes = 65536;

    enum class Keys { all_required, any_optional };
    /// What to do about a line that is not TOML. `read` reports those that were skipped.
    enum class BadLines { refuse, skip };

    /// Throws an Error, with the line, if the file is not TOML or its `version` (1 if absent) is past
    /// `newest_version`.
    TomlFile(const std::filesystem::path& path, int newest_version, BadLines bad_lines = BadLines::refuse);
    ~TomlFile();

    /// Stores every good key in `value` and leaves the rest of it alone. Returns "FILE:LINE: cause" for each
    /// bad one. A key whose last word is in `optional` is never required.
    [[nodiscard]] std::vector<std::string> read(const schema::Schema& schema, void* value, Keys keys,
                                                std::span<const std::string_view> optional = {}) const;

    /// The same, but throws an Error that lists the problems.
    void read_strictly(const schema::Schema& schema, void* value, Keys keys,
                       std::span<const std::string_view> optional = {}) const;

    /// Whether it sets a dotted key, such as `cage.width`.
    bool has(std::string_view key) const;

    /// Whether `field` would take what it gives a dotted key, if anything.
    bool fits(std::string_view key, const schema::Node& field) const;

    /// "FILE:LINE" of a dotted key, for a message about it.
    std::string locate(std::string_view key) const;

private:
    struct Document;
    std::unique_ptr<Document> document_;
};

/// One field's value, on one line.
std::string toml_value(const schema::Node& field, const void* at);

/// The comment to write at a top-level key, or nothing.
using RemarkOn = std::string_view (*)(std::string_view key);

/// What a TomlFile reads back as `value`, which is valid and holds no variant. Each entry of a list has a
/// line.
std::string to_toml(const schema::Schema& schema, const void* value, RemarkOn remark_on);

}  // namespace recess
