#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <schema/node.hpp>
#include <schema/table.hpp>

namespace schema {

/// Why a value does not fit its schema.
struct Violation {
    std::string path;    ///< Such as `players[2].position[0]`; empty for the value itself.
    std::string reason;  ///< Such as `is 70, outside -64 to 64`.

    std::string message() const { return (path.empty() ? "the value" : path) + ' ' + reason; }
};

/// The run-time description of a type, and all that can be done with a value given only its address.
/// It never changes, so threads may share one, and copies are cheap.
class Schema {
public:
    /// Describes a struct with no fields and no bytes.
    Schema();
    /// For a tree built at run time; `schema::of` builds one from a type. Missing defaults are zeros.
    Schema(Node root, std::size_t alignment);

    const Node& root() const { return *root_; }
    std::size_t size() const { return root_->size; }
    std::size_t alignment() const { return alignment_; }
    /// The bytes of `T{}`.
    std::span<const std::byte> defaults() const { return root_->defaults; }

    /// Clamps every number to its range and rounds every float to its precision, ties to even. NaN and
    /// negative zero count as zero. It allocates nothing, and gives the same bits on every platform.
    void quantise(void* value) const;

    /// The first field that is out of range, not finite, not a named enumerator, over its capacity or not
    /// UTF-8. Any bytes at all may be passed.
    std::optional<Violation> validate(const void* value) const;

    /// XXH64, with seed 0, of the fields in the order described, each in its own width, little-endian. A list
    /// adds its length (32 bits) and the elements in use, a text its bytes and a NUL, a variant its index (8
    /// bits) and its alternative.
    std::uint64_t hash(const void* value) const;

    /// Appends compact JSON. Floats are the shortest text that reads back exactly, or `null` if not finite.
    void write_json(const void* value, std::string& out) const;
    std::string json(const void* value) const;

    /// The value at `t` of the way from `a` to `b`, by each field's Blend; `a` for t <= 0 and `b` for t >= 1.
    /// `out` overlaps neither.
    void blend(const void* a, const void* b, double t, void* out) const;

    friend bool operator==(const Schema& a, const Schema& b) { return same_shape(a.root(), b.root()); }

private:
    class Quantiser;

    std::shared_ptr<const Node> root_;
    std::shared_ptr<const Quantiser> quantiser_;
    std::size_t alignment_ = 1;
};

/// Runs T's `describe` functions. That allocates, so keep the result.
template <class T>
Schema of() {
    return {detail::node_with_defaults<T>({}), alignof(T)};
}

/// Appends `text` in quotes, escaped, with U+FFFD for each byte that is not UTF-8.
void write_json_string(std::string_view text, std::string& out);
/// Appends the shortest text that reads back exactly, or `null` if `number` is not finite.
void write_json_number(double number, std::string& out);

}  // namespace schema
