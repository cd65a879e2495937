#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace recess::ui {

/// How much of each pixel a shape covers, row by row from the top.
struct Mask {
    glm::ivec2 size{};
    glm::ivec2 origin{};  ///< Of its top left corner, from the point where the shape is placed.
    std::vector<std::uint8_t> coverage;
};

/// Where a mask lies in the atlas.
struct Patch {
    glm::ivec2 corner{};
    glm::ivec2 size{};
    glm::ivec2 origin{};
};

enum class MaskKind : std::uint8_t { glyph, icon, disc, box, frame, shadow };

/// Names a mask by its kind, which one of that kind, its size, and a weight such as a thickness or a blur.
constexpr std::uint64_t mask_key(MaskKind kind, int which, int size, int weight) {
    const auto bits = [](int value, int count) {
        return static_cast<std::uint64_t>(value) & ((std::uint64_t{1} << count) - 1);
    };
    return bits(static_cast<int>(kind), 4) << 60 | bits(which, 28) << 32 | bits(size, 16) << 16 |
           bits(weight, 16);
}

/// One image that holds every glyph, icon and corner in use, so that a whole frame is one texture and one
/// trivial shader: on a software renderer, that is what a pixel costs least in.
class Atlas {
public:
    static constexpr int width = 2048;
    static constexpr int max_height = 4096;
    /// The middle of a patch that is covered throughout, for flat colour.
    static constexpr glm::vec2 solid{1, 1};

    Atlas() { clear(); }

    /// The patch for `key`, made of `paint()` the first time. It is empty if there is no room.
    template <class PaintMask>
    Patch patch(std::uint64_t key, const PaintMask& paint) {
        const auto found = patches_.find(key);
        return found != patches_.end() ? found->second : patches_[key] = add(paint());
    }

    /// Between frames: starts afresh if room is running out, so that masks no longer in use make way.
    void make_room();
    void clear();

    int height() const { return static_cast<int>(texels_.size()) / width; }
    std::span<const std::uint8_t> texels() const { return texels_; }

    /// Grows with every change.
    std::uint64_t revision() const { return revision_; }

    struct Shelf {
        int top = 0;
        int height = 0;
        int filled = 0;
        std::uint64_t revision = 0;  ///< Of its last change.
    };
    std::span<const Shelf> shelves() const { return shelves_; }

private:
    Patch add(const Mask& mask);
    Shelf* shelf_for(glm::ivec2 size);

    std::vector<std::uint8_t> texels_;
    std::vector<Shelf> shelves_;
    std::unordered_map<std::uint64_t, Patch> patches_;
    std::uint64_t revision_ = 0;
    bool overflowed_ = false;
};

}  // namespace recess::ui
