#pragma once

#include <cstddef>
#include <vector>

#include <schema/schema.hpp>

namespace schema {

/// Turns values of one schema into values of another, such as an old version of the same struct.
///
/// Fields, enumerators and alternatives are matched by name. Booleans, integers and floats convert to each
/// other, as do arrays and lists; elements past the target's capacity are dropped. Whatever has no match
/// takes its default. The result is quantised, so it passes `validate` whatever the source holds, provided
/// that the defaults do.
class Converter {
public:
    Converter(Schema from, Schema to);

    const Schema& from() const { return from_; }
    const Schema& to() const { return to_; }

    /// Returns false if `source` as a whole has no counterpart, such as a type of event that `to` lacks.
    /// `target` then holds the default.
    bool convert(const void* source, void* target) const;

private:
    struct Pair {
        const Node* from = nullptr;
        const Node* to = nullptr;
        std::vector<Pair> children;
    };

    static Pair match(const Node& from, const Node& to);
    static bool copy(const Pair& pair, const void* source, void* target);

    Schema from_;
    Schema to_;
    Pair root_;
};

}  // namespace schema
