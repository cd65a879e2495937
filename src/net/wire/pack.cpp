#include "net/wire/pack.hpp"

#include <algorithm>
#include <string>

#include "core/text.hpp"
#include "net/wire/scalars.hpp"

namespace recess::net {
namespace {

void pack_node(const schema::Node& node, const void* at, BitWriter& out) {
    switch (node.kind) {
        case schema::Kind::text: {
            const std::string_view text = node.text(at);
            return out.blob({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()}, node.capacity);
        }
        case schema::Kind::structure:
            for (const schema::Node& field : node.children) pack_node(field, field.in(at), out);
            return;
        case schema::Kind::list: out.number(static_cast<std::uint32_t>(node.length(at))); [[fallthrough]];
        case schema::Kind::array:
            for (std::size_t i = 0; i < node.length(at); ++i)
                pack_node(node.element(), node.element().in(at, i), out);
            return;
        case schema::Kind::variant: {
            const schema::Node& held = *node.alternative(at);
            out.number(static_cast<std::uint32_t>(&held - node.children.data()));
            return pack_node(held, held.in(at), out);
        }
        default: return out.bits(to_code(node, at), code_bits(node));
    }
}

void unpack_node(const schema::Node& node, BitReader& in, void* at) {
    switch (node.kind) {
        case schema::Kind::text: {
            const Bytes text = in.blob(node.capacity);
            return node.set_text(at, printable(std::string(text.begin(), text.end())));
        }
        case schema::Kind::structure:
            for (const schema::Node& field : node.children) unpack_node(field, in, field.in(at));
            return;
        case schema::Kind::list:
            if (const std::size_t length = in.number(); in.require(length <= node.capacity))
                node.resize(at, length);
            [[fallthrough]];
        case schema::Kind::array:
            for (std::size_t i = 0; i < node.length(at); ++i)
                unpack_node(node.element(), in, node.element().in(at, i));
            return;
        case schema::Kind::variant:
            if (const std::size_t index = in.number(); in.require(index < node.children.size())) {
                node.emplace(at, index);
                unpack_node(node.children[index], in, node.children[index].in(at));
            }
            return;
        default: return from_code(node, in.bits(code_bits(node)), at);
    }
}

}  // namespace

void pack(const schema::Schema& schema, const void* value, BitWriter& out) {
    pack_node(schema.root(), value, out);
}

bool unpack(const schema::Schema& schema, BitReader& in, void* value) {
    std::ranges::copy(schema.defaults(), static_cast<std::byte*>(value));
    unpack_node(schema.root(), in, value);
    return in.ok() && in.require(!schema.validate(value));
}

}  // namespace recess::net
