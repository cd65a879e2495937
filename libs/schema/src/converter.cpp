#include <schema/converter.hpp>

#include <algorithm>

#include "storage.hpp"
#include "utf8.hpp"

namespace schema {
namespace {

/// Kinds of one family convert to each other.
Kind family_of(Kind kind) {
    if (kind == Kind::boolean || kind == Kind::integer) return Kind::real;
    return kind == Kind::list ? Kind::array : kind;
}

void copy_number(const Node& from, const void* source, const Node& to, void* target) {
    if (from.storage == to.storage && to.kind != Kind::boolean) {
        with_type(to.storage, [&]<class T>(T) { store(target, load<T>(source)); });
    } else {
        to.set(target, from.get(source));
    }
}

bool copy_enumerator(const Node& from, const void* source, const Node& to, void* target) {
    const Enumerator* old = from.enumerator(from.get_integer(source));
    const Enumerator* same = old != nullptr ? to.enumerator(old->name) : nullptr;
    if (same != nullptr) to.set_integer(target, same->value);
    return same != nullptr;
}

}  // namespace

Converter::Converter(Schema from, Schema to)
    : from_(std::move(from)), to_(std::move(to)), root_(match(from_.root(), to_.root())) {}

bool Converter::convert(const void* source, void* target) const {
    std::ranges::copy(to_.defaults(), static_cast<std::byte*>(target));
    const bool matched = copy(root_, source, target);
    to_.quantise(target);
    return matched;
}

Converter::Pair Converter::match(const Node& from, const Node& to) {
    if (family_of(from.kind) != family_of(to.kind)) return {};
    Pair pair{&from, &to, {}};
    for (const Node& child : from.children) {
        const Node* twin = to.find(child.name);  // Elements match too, as neither has a name.
        pair.children.push_back(twin != nullptr ? match(child, *twin) : Pair{});
    }
    return pair;
}

bool Converter::copy(const Pair& pair, const void* source, void* target) {
    if (pair.to == nullptr) return false;
    const Node& from = *pair.from;
    const Node& to = *pair.to;
    const auto copy_child = [&](const Pair& child, std::size_t i) {
        if (child.to != nullptr) copy(child, child.from->in(source, i), child.to->in(target, i));
    };
    switch (to.kind) {
        case Kind::boolean:
        case Kind::integer:
        case Kind::real: copy_number(from, source, to, target); break;
        case Kind::enumeration: return copy_enumerator(from, source, to, target);
        case Kind::text: to.set_text(target, valid_start(from.text(source))); break;
        case Kind::structure:
            for (const Pair& field : pair.children) copy_child(field, 0);
            break;
        case Kind::list: to.resize(target, from.length(source)); [[fallthrough]];
        case Kind::array:
            for (std::size_t i = std::min(from.length(source), to.capacity); i-- > 0;)
                copy_child(pair.children[0], i);
            break;
        case Kind::variant: {
            const Node* held = from.alternative(source);
            if (held == nullptr) return false;
            const Pair& alternative = pair.children[static_cast<std::size_t>(held - from.children.data())];
            if (alternative.to == nullptr) return false;
            to.emplace(target, static_cast<std::size_t>(alternative.to - to.children.data()));
            copy_child(alternative, 0);
        }
    }
    return true;
}

}  // namespace schema
