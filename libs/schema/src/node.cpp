#include <schema/node.hpp>

#include <algorithm>
#include <cmath>

#include <schema/text.hpp>

#include "storage.hpp"

namespace schema {
namespace {

template <class T>
T saturate(double value) {
    using Limits = std::numeric_limits<T>;
    if (std::isnan(value)) return Limits::quiet_NaN();  // Zero for an integer.
    if (value >= static_cast<double>(Limits::max())) return Limits::max();
    if (value <= static_cast<double>(Limits::lowest())) return Limits::lowest();
    return static_cast<T>(Limits::is_integer ? std::nearbyint(value) : value);
}

template <class Item, class Key, class Member>
const Item* find_by(const std::vector<Item>& items, Member Item::*member, const Key& key) {
    for (const Item& item : items) {
        if (item.*member == key) return &item;
    }
    return nullptr;
}

}  // namespace

const Node* Node::find(std::string_view child_name) const {
    return find_by(children, &Node::name, child_name);
}

double Node::get(const void* at) const {
    return with_type(storage, [&]<class T>(T) { return static_cast<double>(load<T>(at)); });
}

void Node::set(void* at, double value) const {
    if (kind == Kind::boolean) value = value != 0 ? 1 : 0;
    with_type(storage, [&]<class T>(T) { store(at, saturate<T>(value)); });
}

std::int64_t Node::get_integer(const void* at) const {
    return with_type(storage, [&]<class T>(T) { return static_cast<std::int64_t>(load<T>(at)); });
}

void Node::set_integer(void* at, std::int64_t value) const {
    if (kind == Kind::boolean) value = value != 0 ? 1 : 0;
    with_type(storage, [&]<class T>(T) { store(at, static_cast<T>(value)); });
}

const Enumerator* Node::enumerator(std::string_view enumerator_name) const {
    return find_by(enumerators, &Enumerator::name, enumerator_name);
}

const Enumerator* Node::enumerator(std::int64_t value) const {
    return find_by(enumerators, &Enumerator::value, value);
}

std::string_view Node::text(const void* at) const {
    return fit_text({static_cast<const char*>(at), capacity}, capacity);
}

void Node::set_text(void* at, std::string_view value) const {
    value = fit_text(value, capacity);
    char* const bytes = static_cast<char*>(at);
    std::fill(std::copy(value.begin(), value.end(), bytes), bytes + capacity, '\0');
}

std::size_t Node::length(const void* at) const {
    return kind == Kind::list ? std::min<std::size_t>(load<std::uint32_t>(at), capacity) : capacity;
}

void Node::resize(void* at, std::size_t new_length) const {
    new_length = std::min(new_length, capacity);
    const std::size_t old_length = length(at);
    for (std::size_t i = std::min(old_length, new_length); i < std::max(old_length, new_length); ++i) {
        std::ranges::copy(element().defaults, element().in(at, i));
    }
    store(at, static_cast<std::uint32_t>(new_length));
}

const Node* Node::alternative(const void* at) const {
    const auto index = load<std::uint8_t>(static_cast<const std::byte*>(at) + index_offset);
    return index < children.size() ? &children[index] : nullptr;
}

void Node::emplace(void* at, std::size_t index) const {
    std::memset(at, 0, size);
    std::ranges::copy(children[index].defaults, children[index].in(at));
    store(static_cast<std::byte*>(at) + index_offset, static_cast<std::uint8_t>(index));
}

bool Node::equal(const void* a, const void* b) const {
    const auto same = [&](const Node& child, std::size_t i = 0) {
        return child.equal(child.in(a, i), child.in(b, i));
    };
    switch (kind) {
        case Kind::text: return text(a) == text(b);
        case Kind::structure: return std::ranges::all_of(children, same);
        case Kind::variant:
            return alternative(a) == alternative(b) && (!alternative(a) || same(*alternative(a)));
        case Kind::array:
        case Kind::list:
            if (length(a) != length(b)) return false;
            for (std::size_t i = 0; i < length(a); ++i) {
                if (!same(element(), i)) return false;
            }
            return true;
        default: return std::memcmp(a, b, size) == 0;
    }
}

bool same_shape(const Node& a, const Node& b) {
    if (a.name != b.name || a.kind != b.kind) return false;
    if (a.is_scalar()) {
        return a.storage == b.storage && a.spec.min == b.spec.min && a.spec.max == b.spec.max &&
               a.spec.precision == b.spec.precision && a.enumerators == b.enumerators;
    }
    return a.capacity == b.capacity && std::ranges::equal(a.children, b.children, same_shape);
}

}  // namespace schema
