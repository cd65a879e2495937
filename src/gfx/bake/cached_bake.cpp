#include "gfx/bake/cached_bake.hpp"

#include <tuple>
#include <type_traits>
#include <utility>

namespace recess::gfx {
namespace {

// The members of all that a baked scene holds. Each binding stops compiling when its struct gains one.

auto members_of(Image& image) {
    auto& [size, cells] = image;
    return std::tie(size, cells);
}

template <class Vertex>
auto members_of(Batch<Vertex>& batch) {
    auto& [vertices, indices] = batch;
    return std::tie(vertices, indices);
}

auto members_of(Painting& painting) {
    auto& [corner, across, down, image] = painting;
    return std::tie(corner, across, down, image);
}

auto members_of(ShadeMap& shade) {
    auto& [layers, half_extent] = shade;
    return std::tie(layers, half_extent);
}

auto members_of(LitGround& ground) {
    auto& [floor, floor_shaded, surround] = ground;
    return std::tie(floor, floor_shaded, surround);
}

auto members_of(Markings& markings) {
    auto& [lines, half_width, sunlit, shaded] = markings;
    return std::tie(lines, half_width, sunlit, shaded);
}

auto members_of(LitModel& model) {
    auto& [faces, wires, bounds, two_sided, texture, uvs] = model;
    return std::tie(faces, wires, bounds, two_sided, texture, uvs);
}

auto members_of(CardPicture& card) {
    auto& [frame, image] = card;
    return std::tie(frame, image);
}

auto members_of(BakedScene& scene) {
    auto& [light, sky, enclosure, shade, ground, markings, murals, clouds, signs, props, cards, netting,
           lamps, flags] = scene;
    return std::tie(light, sky, enclosure, shade, ground, markings, murals, clouds, signs, props, cards,
                    netting, lamps, flags);
}

/// Calls `visit` on each plain value or vector of them inside `value`, in one order for writing and reading.
template <class T, class Visit>
void visit_plain_parts(T& value, const Visit& visit) {
    if constexpr (requires(Blob blob) { blob.take(value); }) {
        visit(value);
    } else if constexpr (requires { value.resize(0); }) {
        std::size_t count = value.size();
        visit(count);
        value.resize(count);
        for (auto& element : value) visit_plain_parts(element, visit);
    } else {
        std::apply([&](auto&... members) { (visit_plain_parts(members, visit), ...); }, members_of(value));
    }
}

}  // namespace

BakedScene cached_bake(const Cache& cache, std::string_view name, const std::function<Scene()>& model) {
    Blob kept = cache.fetch(name, [&] {
        BakedScene baked = bake(model());
        Blob blob;
        visit_plain_parts(baked, [&](auto& part) {
            blob.put(part);
            // A court is tens of megabytes, so each part is let go as soon as it is copied.
            if constexpr (requires { part.shrink_to_fit(); }) std::exchange(part, {});
        });
        return blob;
    });
    BakedScene scene;
    visit_plain_parts(scene, [&](auto& part) { kept.take(part); });
    return scene;
}

}  // namespace recess::gfx
