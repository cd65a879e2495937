#pragma once

// Cards stand in for things with too many triangles for a processor to draw: a picture is taken once, and
// hung where the thing was.

#include <cstdint>
#include <vector>

#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/gl/texture.hpp"

namespace recess::gfx {

enum class Mount : std::uint8_t {
    turning,  ///< To face the camera: for what is round, like a tree.
    fixed,    ///< For what is flat, like a street's fronts.
    horizon   ///< Travels with the camera, and has the sky in its picture.
};

/// An upright rectangle in the world.
struct CardFrame {
    Mount mount = Mount::turning;
    Vec3 foot{};    ///< The origin of its plane.
    float yaw = 0;  ///< The way it faces.
    Vec2 low{};     ///< Its corners from the foot, rightward and upward as seen from the front.
    Vec2 high{};
    bool behind_roofs = false;  ///< It is hidden from anywhere in the scene's enclosure.

    /// From its plane to the world.
    glm::mat4 placement() const;
};

struct CardPicture {
    CardFrame frame;
    Image image;  ///< Its colours are multiplied by its alpha.
};

class Card {
public:
    explicit Card(CardPicture picture);

    const CardFrame& frame() const { return frame_; }

private:
    friend class CardQueue;

    /// The picture at one size. Choosing one for the whole card costs far less than mipmaps do for each
    /// pixel.
    struct Size {
        Texture texture;
        Mesh mesh;
        IndexRange solid;
        IndexRange edge;
    };

    void add_size(Image image);

    CardFrame frame_;
    std::vector<Size> sizes_;  ///< Each half the one before.
};

/// The cards that one frame shows.
class CardQueue {
public:
    CardQueue();

    void clear() { showings_.clear(); }

    /// The card must live until it is drawn. One that is out of view is dropped.
    void add(const Card& card, const Viewpoint& view, float lift = 0);

    /// In a pass that writes depth, the nearest first.
    void draw_solid(const Brushes& brushes);

    /// In the blended pass, after `draw_solid`.
    void draw_edges(const Brushes& brushes) const;

private:
    struct Showing {
        const Card::Size* size = nullptr;
        glm::mat4 to_clip{};
        float distance = 0;
        bool enlarged = false;
    };

    void draw(const Showing& showing, IndexRange range, const Brushes& brushes) const;

    std::vector<Showing> showings_;
    /// Filtering makes a pixel half as dear again, and shows only on a card that is enlarged.
    Handle<SamplerKind> unfiltered_ = Handle<SamplerKind>::create();
};

}  // namespace recess::gfx
