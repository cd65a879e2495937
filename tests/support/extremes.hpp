#pragma once

#include <utility>
#include <vector>

#include <schema/schema.hpp>

#include "core/random.hpp"
#include "tests/support/scratch.hpp"

namespace recess::test {

using Numbers = std::vector<std::pair<const schema::Node*, void*>>;

inline void gather_numbers(const schema::Node& node, void* at, Numbers& numbers) {
    if (node.kind == schema::Kind::real) numbers.emplace_back(&node, at);
    if (node.kind == schema::Kind::structure) {
        for (const schema::Node& child : node.children) gather_numbers(child, child.in(at), numbers);
    } else if (node.kind == schema::Kind::list) {
        for (std::size_t i = 0; i < node.length(at); ++i) {
            gather_numbers(node.element(), node.element().in(at, i), numbers);
        }
    }
}

/// Sets some of `value`'s real numbers to an end of their range, and undoes each change at which `check`
/// throws.
template <class Check>
void push_to_extremes(const schema::Schema& schema, void* value, Random& random, int changes, Check check) {
    Numbers numbers;
    gather_numbers(schema.root(), value, numbers);
    for (int change = 0; change < changes; ++change) {
        const auto [node, at] = numbers[random.below(static_cast<int>(numbers.size()))];
        const double before = node->get(at);
        node->set(at, random.chance(0.5F) ? node->spec.min : node->spec.max);
        if (error_of(check) != "no error") node->set(at, before);
    }
}

}  // namespace recess::test
