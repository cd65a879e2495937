#include "format/header.hpp"

#include <algorithm>

#include <replay/limits.hpp>

#include "format/record.hpp"
#include "format/values.hpp"

namespace replay {

std::size_t count_cells(const schema::Node& node) {
    std::size_t inside = node.kind == schema::Kind::text ? 1 : 0;
    for (const schema::Node& child : node.children) inside += count_cells(child);
    const bool repeats = node.kind == schema::Kind::text || node.kind == schema::Kind::array ||
                         node.kind == schema::Kind::list;
    return 1 + inside * (repeats ? node.capacity : 1);
}

namespace format {
namespace {

using schema::Kind;
using schema::Node;

struct Slot {
    schema::Schema Schemas::*member;
    std::string_view name;
    std::size_t most_cells;
};

/// In the order stored.
constexpr std::array<Slot, 4> slots{{{&Schemas::setup, "setup", limits::setup_cells},
                                     {&Schemas::state, "state", limits::state_cells},
                                     {&Schemas::event, "event", limits::event_cells},
                                     {&Schemas::roster, "roster", limits::roster_cells}}};

constexpr std::size_t most_alternatives = 127;

bool has_range(Kind kind) {
    return kind == Kind::integer || kind == Kind::real;
}

void write_node(const Node& node, Output& output) {
    output.string(node.name);
    output.fixed(node.kind);
    output.fixed(node.spec.blend);
    output.fixed(node.spec.teleport);
    if (node.is_scalar()) output.fixed(node.storage);
    if (has_range(node.kind)) {
        output.fixed(node.spec.min);
        output.fixed(node.spec.max);
    }
    if (node.kind == Kind::real) output.fixed(node.spec.precision);
    if (node.kind == Kind::enumeration) {
        output.varint(node.enumerators.size());
        for (const schema::Enumerator& enumerator : node.enumerators) {
            output.string(enumerator.name);
            output.signed_varint(enumerator.value);
        }
    }
    if (node.kind == Kind::structure || node.kind == Kind::variant) {
        output.varint(node.children.size());
    } else if (!node.is_scalar()) {
        output.varint(node.capacity);
    }
    for (const Node& child : node.children) write_node(child, output);
}

/// Reads one schema, testing each size against the limits before anything is allocated for it.
class NodeReader {
public:
    NodeReader(Input& input, const Slot& slot) : input_(input), slot_(slot) {}

    /// Adds the node's cells to `cells`.
    Node read(std::size_t depth, std::size_t& cells) {
        limit(depth, limits::schema_depth, "levels");
        limit(++nodes_, limits::schema_nodes, "fields and enumerators");
        Node node;
        node.name = input_.string(limits::name_bytes);
        node.kind = input_.fixed<Kind>();
        node.spec.blend = input_.fixed<schema::Blend>();
        node.spec.teleport = input_.fixed<double>();
        input_.require(node.kind <= Kind::variant && node.spec.blend <= schema::Blend::rotation);
        if (!input_.ok()) return {};

        std::size_t inside = 0;
        if (node.is_scalar()) {
            read_scalar(node);
        } else if (node.kind == Kind::structure || node.kind == Kind::variant) {
            inside = read_members(node, depth);
        } else {
            inside = read_sequence(node, depth);
        }
        cells += 1 + inside;
        limit(cells, slot_.most_cells, "cells");
        return node;
    }

private:
    void limit(std::uint64_t amount, std::size_t most, std::string_view what) {
        if (amount <= most) return;
        input_.fail(Fault::past_limits, "the " + std::string(slot_.name) + " is past the limit of " +
                                            std::to_string(most) + ' ' + std::string(what));
    }

    void read_scalar(Node& node) {
        using schema::Storage;
        node.storage = input_.fixed<Storage>();
        input_.require(node.storage <= Storage::f64 &&
                       (node.storage >= Storage::f32) == (node.kind == Kind::real) &&
                       (node.kind != Kind::boolean || node.storage == Storage::u8));
        node.size = input_.ok() ? schema::size_of(node.storage) : 0;
        if (has_range(node.kind)) {
            node.spec.min = input_.fixed<double>();
            node.spec.max = input_.fixed<double>();
        }
        if (node.kind == Kind::real) node.spec.precision = input_.fixed<double>();
        if (node.kind != Kind::enumeration) return;
        for (std::uint64_t left = input_.varint(); left > 0 && input_.ok(); --left) {
            limit(++nodes_, limits::schema_nodes, "fields and enumerators");
            std::string name = input_.string(limits::name_bytes);
            node.enumerators.push_back({std::move(name), input_.signed_varint()});
        }
    }

    /// A variant's index comes first, and its alternatives lie side by side rather than overlap.
    std::size_t read_members(Node& node, std::size_t depth) {
        const std::uint64_t count = input_.varint();
        if (node.kind == Kind::variant) {
            limit(count, most_alternatives, "alternatives");
            node.size = 1;
        }
        std::size_t cells = 0;
        while (node.children.size() < count && input_.ok()) {
            Node& child = node.children.emplace_back(read(depth + 1, cells));
            input_.require(node.kind != Kind::variant || child.kind == Kind::structure);
            child.offset = node.size;
            node.size += child.size;
        }
        return cells;
    }

    std::size_t read_sequence(Node& node, std::size_t depth) {
        const std::uint64_t capacity = input_.varint();
        limit(capacity, slot_.most_cells, "cells");
        input_.require(capacity > 0);
        node.size = node.capacity = static_cast<std::size_t>(capacity);
        if (node.kind == Kind::text) return node.capacity;
        std::size_t cells = 0;
        Node& element = node.children.emplace_back(read(depth + 1, cells));
        limit(capacity * cells, slot_.most_cells, "cells");
        element.offset = node.kind == Kind::list ? sizeof(std::uint32_t) : 0;
        node.size = element.offset + node.capacity * element.size;
        return node.capacity * cells;
    }

    Input& input_;
    const Slot& slot_;
    std::size_t nodes_ = 0;
};

Node read_root(Input& input, const Slot& slot) {
    std::size_t cells = 0;
    return NodeReader(input, slot).read(1, cells);
}

Bytes header_payload(const Header& header) {
    Bytes payload;
    Output output(payload);
    output.string(header.game);
    output.fixed(header.tick_rate);
    return payload;
}

}  // namespace

Status check_limits(const Header& header) {
    // The reader is the one judge of the limits, so it is given what would be written.
    Header copy;
    if (Status status = read_header(header_payload(header), copy); !status) return status;
    for (const Slot& slot : slots) {
        Bytes bytes;
        Output output(bytes);
        write_node((header.schemas.*slot.member).root(), output);
        Input input(bytes);
        read_root(input, slot);
        if (Status status = input.finish(); !status) return status;
    }
    return {};
}

Status write_start(const Header& header, Bytes& out) {
    write_preamble(out);
    if (Status status = write_record(RecordKind::header, {}, header_payload(header), out); !status)
        return status;
    Bytes plain;
    Output output(plain);
    for (const Slot& slot : slots) write_node((header.schemas.*slot.member).root(), output);
    write_value(header.schemas.setup.root(), header.setup.data(), output);
    Bytes payload;
    if (Status status = write_packed(plain, payload); !status) return status;
    return write_record(RecordKind::schemas, {}, payload, out);
}

Status read_header(ByteView payload, Header& header) {
    Input input(payload);
    header.game = input.string(limits::name_bytes);
    const double rate = header.tick_rate = input.fixed<double>();
    if (rate != 0 && !(rate >= limits::lowest_tick_rate && rate <= limits::highest_tick_rate)) {
        input.fail(Fault::past_limits, "the tick rate is neither 0 nor from 0.001 to a million");
    }
    return input.finish();
}

Status read_schemas(ByteView payload, Header& header) {
    const Result<Bytes> plain = unpack(payload);
    if (!plain) return plain.error();
    Input input(*plain);
    for (const Slot& slot : slots) {
        Node root = read_root(input, slot);
        if (!input.ok()) return input.finish();
        header.schemas.*slot.member = schema::Schema(std::move(root), 1);
    }
    header.setup.resize(header.schemas.setup.size());
    read_value(header.schemas.setup.root(), input, header.setup.data());
    return input.finish();
}

}  // namespace format
}  // namespace replay
