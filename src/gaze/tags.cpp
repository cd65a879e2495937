#include "gaze/tags.hpp"

#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>

#include <cstdint>
#include <memory>

namespace recess::gaze {
namespace {

Tag tag_numbered(int number) {
    const std::unique_ptr<apriltag_family_t, void (*)(apriltag_family_t*)> family(tag36h11_create(),
                                                                                  tag36h11_destroy);
    Tag tag{};
    tag.front().fill(true);
    tag.back().fill(true);
    for (auto& row : tag) row.front() = row.back() = true;
    // The code's bits, highest first, have places that are counted from the corner of the black border.
    for (std::uint32_t bit = 0; bit < family->nbits; ++bit)
        tag[family->bit_y[bit] + 1][family->bit_x[bit] + 1] =
            (family->codes[number] >> (family->nbits - 1 - bit) & 1U) != 0;
    return tag;
}

}  // namespace

const std::array<Tag, 4>& corner_tags() {
    static const std::array tags{tag_numbered(0), tag_numbered(1), tag_numbered(2), tag_numbered(3)};
    return tags;
}

}  // namespace recess::gaze
