#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <type_traits>
#include <utility>
#include <variant>

#include <schema/list.hpp>
#include <schema/node.hpp>
#include <schema/text.hpp>

namespace schema {

/// Specialise this for a maths library's vector, which is then treated as an array:
/// `template <> struct schema::VectorTraits<vec3> { using Element = float; static constexpr int size = 3; };`
template <class T>
struct VectorTraits {};

template <class T, std::size_t N>
struct VectorTraits<std::array<T, N>> {
    using Element = T;
    static constexpr std::size_t size = N;
};

template <class T, std::size_t N>
struct VectorTraits<T[N]> {
    using Element = T;
    static constexpr std::size_t size = N;
};

/// Describe an enum with `void describe(schema::Names<E>&)` in the enum's own namespace.
template <class E>
class Names {
public:
    explicit Names(Node& node) : node_(node) {}

    void add(std::string_view name, E value) {
        node_.enumerators.push_back({std::string(name), static_cast<std::int64_t>(value)});
    }

private:
    Node& node_;
};

namespace detail {

template <class T>
Node node_of(const Spec& spec);

/// On the heap, because a described type may be too large for a stack.
template <class T>
std::unique_ptr<T> sample() {
    return std::unique_ptr<T>(new T{});  // NOLINT(modernize-make-unique): `T{}` is what defines the defaults.
}

inline std::size_t distance(const void* whole, const void* part) {
    return static_cast<std::size_t>(static_cast<const std::byte*>(part) -
                                    static_cast<const std::byte*>(whole));
}

}  // namespace detail

/// Describe a struct with `void describe(schema::Table<T>&)` in the struct's own namespace.
template <class T>
class Table {
public:
    explicit Table(Node& node) : node_(node) {}

    /// The name by which a variant's alternative is stored and printed.
    void name(std::string_view type_name) { node_.name = type_name; }

    template <class Field, class Owner>
    void add(std::string_view field_name, Field Owner::*member, const Spec& spec = {}) {
        Node& field = node_.children.emplace_back(detail::node_of<Field>(spec));
        field.name = field_name;
        field.offset = detail::distance(sample_.get(), &((*sample_).*member));
    }

private:
    Node& node_;
    std::unique_ptr<T> sample_ = detail::sample<T>();
};

namespace detail {

template <class T>
constexpr Storage storage_of() {
    static_assert(sizeof(T) <= 8, "A scalar has at most 64 bits.");
    if constexpr (std::is_floating_point_v<T>) return sizeof(T) == 4 ? Storage::f32 : Storage::f64;
    return static_cast<Storage>(2 * std::countr_zero(sizeof(T)) + (std::is_signed_v<T> ? 1 : 0));
}

template <class T>
Node node_with_defaults(const Spec& spec) {
    Node node = node_of<T>(spec);
    node.defaults.resize(sizeof(T));
    if constexpr (!std::is_empty_v<T>) std::memcpy(node.defaults.data(), sample<T>().get(), sizeof(T));
    return node;
}

template <class T>
void fill(Node& node, std::type_identity<T> /*type*/) {
    if constexpr (std::is_enum_v<T>) {
        node.kind = Kind::enumeration;
        node.storage = storage_of<std::underlying_type_t<T>>();
        Names<T> names(node);
        describe(names);
    } else if constexpr (std::is_arithmetic_v<T>) {
        node.kind = std::is_same_v<T, bool> ? Kind::boolean
                    : std::is_integral_v<T> ? Kind::integer
                                            : Kind::real;
        node.storage = storage_of<T>();
    } else if constexpr (requires { typename VectorTraits<T>::Element; }) {
        using Element = typename VectorTraits<T>::Element;
        static_assert(sizeof(T) >= sizeof(Element) * VectorTraits<T>::size,
                      "The elements must fit the vector.");
        node.kind = Kind::array;
        node.capacity = VectorTraits<T>::size;
        node.children.push_back(node_of<Element>(node.spec));
    } else {
        Table<T> table(node);
        describe(table);
    }
}

template <std::size_t N>
void fill(Node& node, std::type_identity<Text<N>> /*type*/) {
    node.kind = Kind::text;
    node.capacity = N;
}

template <class T, std::size_t N>
void fill(Node& node, std::type_identity<List<T, N>> /*type*/) {
    const auto list = sample<List<T, N>>();
    node.kind = Kind::list;
    node.capacity = N;
    node.children.push_back(node_with_defaults<T>(node.spec));
    node.children.back().offset = distance(list.get(), list->data());
}

/// The standard leaves a variant's layout open, so the index is found as the byte that changes `index()`.
template <class... Ts>
std::size_t find_index_byte() {
    using Variant = std::variant<Ts...>;
    for (std::size_t offset = std::max({sizeof(Ts)...}); offset < sizeof(Variant); ++offset) {
        const auto probe = sample<Variant>();
        const std::byte one{1};
        std::memcpy(reinterpret_cast<std::byte*>(probe.get()) + offset, &one, 1);
        if (probe->index() == 1) return offset;
    }
    return 0;
}

template <class... Ts>
void fill(Node& node, std::type_identity<std::variant<Ts...>> /*type*/) {
    static_assert(sizeof...(Ts) < 128, "A variant's index must fit one byte.");
    static_assert((std::is_class_v<Ts> && ...), "A variant's alternatives are described structs.");
    const auto variant = sample<std::variant<Ts...>>();
    node.kind = Kind::variant;
    node.index_offset = find_index_byte<Ts...>();
    (node.children.push_back(node_with_defaults<Ts>({})), ...);
    for (Node& alternative : node.children)
        alternative.offset = distance(variant.get(), std::get_if<0>(variant.get()));
}

template <class T>
Node node_of(const Spec& spec) {
    static_assert(std::is_trivially_copyable_v<T>, "A described type is copied as bytes: use List and Text.");
    Node node;
    node.size = sizeof(T);
    node.spec = spec;
    fill(node, std::type_identity<T>{});
    return node;
}

}  // namespace detail
}  // namespace schema
