#include <schema/schema.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace schema {
namespace {

/// Fields that touch in memory reach xxHash as one run of bytes, which gives the same hash sooner.
class Hasher {
public:
    Hasher() { XXH64_reset(&state_, 0); }

    void add(const Node& node, const std::byte* at) {
        switch (node.kind) {
            case Kind::structure:
                for (const Node& field : node.children) add_child(field, field.in(at));
                return;
            case Kind::list: add_bytes(at, sizeof(std::uint32_t)); [[fallthrough]];
            case Kind::array: return add_elements(node.element(), at, node.length(at));
            case Kind::text: add_bytes(at, node.text(at).size()); return add_bytes(&terminator, 1);
            case Kind::variant:
                add_bytes(at + node.index_offset, 1);
                if (const Node* held = node.alternative(at)) add(*held, held->in(at));
                return;
            default: return add_bytes(at, node.size);
        }
    }

    std::uint64_t finish() {
        XXH64_update(&state_, run_, run_size_);
        return XXH64_digest(&state_);
    }

private:
    static constexpr std::byte terminator{0};

    void add_child(const Node& child, const std::byte* at) {
        child.is_scalar() ? add_bytes(at, child.size) : add(child, at);
    }

    void add_elements(const Node& element, const std::byte* parent, std::size_t count) {
        if (element.is_scalar()) return add_bytes(element.in(parent), count * element.size);
        for (std::size_t i = 0; i < count; ++i) add(element, element.in(parent, i));
    }

    void add_bytes(const std::byte* bytes, std::size_t count) {
        if (bytes != run_ + run_size_) {
            XXH64_update(&state_, run_, run_size_);
            run_ = bytes;
            run_size_ = 0;
        }
        run_size_ += count;
    }

    XXH64_state_t state_{};
    const std::byte* run_ = &terminator;
    std::size_t run_size_ = 0;
};

}  // namespace

std::uint64_t Schema::hash(const void* value) const {
    Hasher hasher;
    hasher.add(root(), static_cast<const std::byte*>(value));
    return hasher.finish();
}

}  // namespace schema
