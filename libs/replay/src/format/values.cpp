#include "format/values.hpp"

#include "codec/scalar.hpp"

namespace replay::format {

using schema::Kind;
using schema::Node;

void write_value(const Node& node, const void* at, Output& output) {
    switch (node.kind) {
        case Kind::text: return output.string(node.text(at));
        case Kind::structure:
            for (const Node& field : node.children) write_value(field, field.in(at), output);
            return;
        case Kind::list: output.varint(node.length(at)); [[fallthrough]];
        case Kind::array:
            for (std::size_t i = 0; i < node.length(at); ++i)
                write_value(node.element(), node.element().in(at, i), output);
            return;
        case Kind::variant: {
            const Node* held = node.alternative(at);
            output.varint(held != nullptr ? static_cast<std::size_t>(held - node.children.data()) + 1 : 0);
            if (held != nullptr) write_value(*held, held->in(at), output);
            return;
        }
        default: return output.signed_varint(codec::Scalar(node).to_code(at));
    }
}

void read_value(const Node& node, Input& input, void* at) {
    switch (node.kind) {
        case Kind::text: return node.set_text(at, input.string(node.capacity));
        case Kind::structure:
            for (const Node& field : node.children) read_value(field, input, field.in(at));
            return;
        case Kind::list: node.resize(at, input.count(node.capacity, "elements")); [[fallthrough]];
        case Kind::array:
            for (std::size_t i = 0; i < node.length(at) && input.ok(); ++i)
                read_value(node.element(), input, node.element().in(at, i));
            return;
        case Kind::variant: {
            const std::size_t number = input.count(node.children.size(), "alternatives");
            if (number == 0) {
                static_cast<std::byte*>(at)[node.index_offset] = std::byte{0xFF};
                return;
            }
            node.emplace(at, number - 1);
            return read_value(node.children[number - 1], input, node.children[number - 1].in(at));
        }
        default: return codec::Scalar(node).from_code(input.signed_varint(), at);
    }
}

Bytes pack_value(const schema::Schema& schema, const void* value) {
    Bytes packed;
    Output output(packed);
    write_value(schema.root(), value, output);
    return packed;
}

std::optional<Bytes> unpack_value(const schema::Schema& schema, ByteView packed) {
    Bytes value(schema.defaults().begin(), schema.defaults().end());
    Input input(packed);
    read_value(schema.root(), input, value.data());
    if (!input.finish()) return {};
    return value;
}

}  // namespace replay::format
