#pragma once

#include <array>
#include <optional>
#include <span>

#include "games/hoops/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::hoops {

/// The shortest move that takes a tag from `home` to where it overlaps nothing in `taken`: sideways or up,
/// and not far. `last` is the move that it made before, which it keeps unless another is clearly shorter.
std::optional<Vec2> clear_spot(const ui::Rect& home, std::span<const ui::Rect> taken, Vec2 last);

/// A tag over each other player's head. Nearer tags keep their places, and none covers a hoop or another.
class NameTags {
public:
    void draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball);

private:
    struct Tag {
        Vec2 target{};  ///< From its home over the head.
        Vec2 shift{};   ///< Follows `target`.
        float opacity = 0;
        bool seen = false;  ///< In the last frame.
    };

    std::array<Tag, max_players> tags_{};
};

}  // namespace recess::hoops
