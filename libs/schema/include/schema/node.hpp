#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace schema {

/// What a field shows between two ticks. Only floats move: all else keeps its earlier value.
enum class Blend : std::uint8_t {
    linear,
    angle,  ///< Radians, the short way round.
    hold,   ///< Keeps its earlier value, with everything inside it.
    cut,    ///< When it changes, the whole struct that holds it keeps its earlier value.
    id,     ///< A cut that also identifies an entity, so that it blends when it moves to another list slot.
    rotation,  ///< Four floats that are a unit quaternion, the short way round.
};

/// A field's limits. On a vector, array or list they apply to each element.
struct Spec {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    double precision = 0;  ///< Of a float; rounded down to a power of two. Zero keeps the value exactly.
    Blend blend = Blend::linear;
    double teleport = 0;  ///< A float or vector that moves farther than this in a tick is a cut. Zero: never.

    bool operator==(const Spec&) const = default;
};

enum class Kind : std::uint8_t { boolean, integer, real, enumeration, text, structure, array, list, variant };

/// How a scalar is held in memory.
enum class Storage : std::uint8_t { u8, i8, u16, i16, u32, i32, u64, i64, f32, f64 };

/// Calls `function` with a zero of the C++ type that `storage` stands for.
template <class Function>
constexpr auto with_type(Storage storage, Function function) {
    switch (storage) {
        case Storage::u8: return function(std::uint8_t{});
        case Storage::i8: return function(std::int8_t{});
        case Storage::u16: return function(std::uint16_t{});
        case Storage::i16: return function(std::int16_t{});
        case Storage::u32: return function(std::uint32_t{});
        case Storage::i32: return function(std::int32_t{});
        case Storage::u64: return function(std::uint64_t{});
        case Storage::i64: return function(std::int64_t{});
        case Storage::f32: return function(float{});
        case Storage::f64: break;
    }
    return function(double{});
}

constexpr std::size_t size_of(Storage storage) {
    return with_type(storage, [](auto zero) { return sizeof zero; });
}

struct Enumerator {
    std::string name;
    std::int64_t value = 0;

    bool operator==(const Enumerator&) const = default;
};

/// One field of a described type. In every function, `at` is the address of this field's own value.
struct Node {
    /// A field's name, or what `Table::name` gave a root or an alternative. Empty for an element.
    std::string name;
    Kind kind = Kind::structure;
    Storage storage = Storage::u8;  ///< Of a scalar.
    std::size_t offset = 0;         ///< From the start of the parent; for an element, that of the first.
    std::size_t size = 0;
    std::size_t capacity = 0;      ///< Elements of an array or list, or bytes of a text.
    std::size_t index_offset = 0;  ///< Where a variant keeps the byte that tells its alternative.
    /// Inside a Schema a scalar's `min` and `max` are finite, and are values that the field can hold.
    Spec spec;
    /// A structure's fields, a variant's alternatives, or the one element type of an array or list.
    std::vector<Node> children;
    std::vector<Enumerator> enumerators;
    /// The bytes of `T{}` for a root, a list's element or an alternative; other nodes take theirs from these.
    std::vector<std::byte> defaults;

    bool is_scalar() const { return kind <= Kind::enumeration; }

    /// The field or alternative of that name, or null.
    const Node* find(std::string_view child_name) const;

    /// This node's address, given its parent's. For an element, `index` says which.
    const std::byte* in(const void* parent, std::size_t index = 0) const {
        return static_cast<const std::byte*>(parent) + offset + index * size;
    }
    std::byte* in(void* parent, std::size_t index = 0) const {
        return static_cast<std::byte*>(parent) + offset + index * size;
    }

    /// A scalar as a number. `set` rounds and saturates to fit the storage, and does not apply the spec.
    double get(const void* at) const;
    void set(void* at, double value) const;
    /// Any scalar but a real, without loss. An unsigned 64-bit value wraps round.
    std::int64_t get_integer(const void* at) const;
    void set_integer(void* at, std::int64_t value) const;

    const Enumerator* enumerator(std::string_view enumerator_name) const;
    const Enumerator* enumerator(std::int64_t value) const;

    std::string_view text(const void* at) const;
    /// Text that is too long is cut between characters.
    void set_text(void* at, std::string_view value) const;

    /// The type of an array's or list's elements: `element().in(at, i)` is the address of one.
    const Node& element() const { return children.front(); }
    /// How many elements an array or list holds; never more than its capacity.
    std::size_t length(const void* at) const;
    /// Of a list. Elements that come or go take their defaults.
    void resize(void* at, std::size_t new_length) const;

    /// The alternative that a variant holds, or null if its index is not valid.
    const Node* alternative(const void* at) const;
    /// Makes a variant hold the default value of `children[index]`.
    void emplace(void* at, std::size_t index) const;

    /// Whether two values agree in every described field, floats bit for bit.
    bool equal(const void* a, const void* b) const;
};

/// Whether both have the same names, types, order, ranges and precisions. Layout, defaults and blending may
/// differ.
bool same_shape(const Node& a, const Node& b);

}  // namespace schema
