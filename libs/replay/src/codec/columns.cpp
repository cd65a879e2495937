#include "codec/columns.hpp"

#include <map>

namespace replay::codec {
namespace {

using schema::Kind;
using schema::Node;
using schema::Storage;

class ColumnLister {
public:
    /// What a node inherits from those above it.
    struct Context {
        std::size_t offset = 0;
        std::optional<Column::Guard> guard;
        std::size_t twin_distance = 0;
        std::size_t structure = 0;  ///< Counts the structs met so far.
        std::size_t component = 0;  ///< The index in the vector, if it lies in one.
    };

    void add(const Node& node, Context context) {
        switch (node.kind) {
            case Kind::structure:
                context.structure = ++structures_;
                context.component = 0;
                for (const Node& field : node.children) add_child(field, context);
                return;
            case Kind::text:
                for (std::size_t i = 0; i < node.capacity; ++i, ++context.offset)
                    add_column(node, Scalar(Storage::u8), context);
                return;
            case Kind::list: add_column(node, Scalar(Storage::u32), context); [[fallthrough]];
            case Kind::array: return add_elements(node, context);
            case Kind::variant: return add_alternatives(node, context);
            default: return add_column(node, Scalar(node), context);
        }
    }

    std::vector<Column> take() { return std::move(columns_); }

private:
    void add_child(const Node& child, Context context) {
        context.offset += child.offset;
        add(child, context);
    }

    void add_elements(const Node& node, Context context) {
        const bool own_twins = context.twin_distance == 0;
        for (std::size_t i = 0; i < node.capacity; ++i, context.offset += node.element().size) {
            const std::size_t before = columns_.size();
            context.component = i;
            add_child(node.element(), context);
            if (own_twins) context.twin_distance = columns_.size() - before;
        }
    }

    void add_alternatives(const Node& node, Context context) {
        Context index = context;
        index.offset += node.index_offset;
        add_column(node, Scalar(Storage::u8), index);
        columns_.back().is_selector = true;
        context.guard = {columns_.size() - 1, 0};
        for (const Node& alternative : node.children) {
            ++context.guard->code;
            add_child(alternative, context);
        }
    }

    void add_column(const Node& node, Scalar scalar, const Context& context) {
        const std::size_t field = fields_.try_emplace(&node, fields_.size() + 1).first->second;
        const std::size_t family =
            families_.try_emplace({context.structure, context.component}, families_.size() + 1).first->second;
        columns_.push_back({scalar, context.offset, false, context.guard, field,
                            columns_.size() - context.twin_distance, family});
    }

    std::vector<Column> columns_{Column{}};
    std::map<const Node*, std::size_t> fields_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> families_;
    std::size_t structures_ = 0;
};

}  // namespace

std::vector<Column> list_columns(const Node& state) {
    ColumnLister lister;
    lister.add(state, {});
    return lister.take();
}

void gather(std::span<const Column> columns, const std::byte* states, std::size_t state_size, Table& table) {
    for (std::size_t c = clock_column + 1; c < columns.size(); ++c) {
        const Column& column = columns[c];
        const std::span<std::int64_t> codes = table[c];
        if (!column.guard && !column.is_selector) {
            column.scalar.to_codes(states + column.offset, state_size, codes.size(), codes.data());
            continue;
        }
        for (std::size_t row = 0; row < codes.size(); ++row) {
            if (column.guard && table[column.guard->selector][row] != column.guard->code) continue;
            codes[row] = column.scalar.to_code(states + row * state_size + column.offset) +
                         (column.is_selector ? 1 : 0);
        }
    }
}

void scatter(std::span<const Column> columns, const Table& table, std::size_t state_size, std::byte* states) {
    for (std::size_t c = clock_column + 1; c < columns.size(); ++c) {
        const Column& column = columns[c];
        const std::span<const std::int64_t> codes = table[c];
        if (!column.is_selector) {
            column.scalar.from_codes(codes.data(), codes.size(), state_size, states + column.offset);
            continue;
        }
        for (std::size_t row = 0; row < codes.size(); ++row) {
            states[row * state_size + column.offset] =
                static_cast<std::byte>(static_cast<std::uint64_t>(codes[row]) - 1);
        }
    }
}

}  // namespace replay::codec
