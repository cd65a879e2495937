#include "gfx/draw/card.hpp"

#include <algorithm>

#include "gfx/image/tiles.hpp"

namespace recess::gfx {
namespace {

constexpr int card_tile_px = 16;

/// Where a card hangs for an eye.
glm::mat4 hung_for(CardFrame frame, const Vec3& eye) {
    if (frame.mount == Mount::horizon) frame.foot += eye;
    if (frame.mount != Mount::turning) return frame.placement();
    // Leaning back from a high eye keeps what is round from looking flat.
    const Vec3 to_eye = eye - frame.foot - up * (frame.high.y / 2);
    frame.yaw = yaw_of(to_eye);
    return glm::rotate(frame.placement(), -0.6F * std::max(pitch_of(to_eye), 0.0F), {1, 0, 0});
}

}  // namespace

glm::mat4 CardFrame::placement() const {
    return glm::rotate(glm::translate(glm::mat4(1), foot), yaw, up);
}

Card::Card(CardPicture picture) : frame_(picture.frame) {
    const int count = frame_.mount == Mount::turning ? 3 : 1;
    for (int size = 1; size < count; ++size) {
        Image smaller = halved(picture.image);
        add_size(std::exchange(picture.image, std::move(smaller)));
    }
    add_size(std::move(picture.image));
}

void Card::add_size(Image image) {
    if (frame_.mount == Mount::horizon) {
        // What is partly covered already has the sky behind it, so nothing needs blending.
        for (Pixel& pixel : image.cells) pixel.a = pixel.a > 0 ? 255 : 0;
    }
    const Tiling tiling = cut_into_tiles(image, card_tile_px);
    Batch<TextureVertex> batch;
    const auto corner = [&](int x, int y) {
        const Vec2 uv = Vec2(x, y) / Vec2(image.size);
        return TextureVertex{{glm::mix(frame_.low, frame_.high, Vec2(uv.x, 1 - uv.y)), 0}, uv};
    };
    const auto add = [&](const std::vector<PixelBox>& boxes) {
        for (const auto& [low, high] : boxes) {
            batch.quad(corner(low.x, high.y), corner(high.x, high.y), corner(high.x, low.y),
                       corner(low.x, low.y));
        }
        return batch.indices.size();
    };
    std::size_t solid = add(tiling.solid);
    const std::size_t all = add(tiling.edge);
    if (frame_.mount == Mount::horizon) {
        solid = all;
        for (Pixel& pixel : image.cells) pixel.a = 255;
    }
    sizes_.push_back({Texture(image), batch.to_mesh(), {0, solid}, {solid, all - solid}});
}

CardQueue::CardQueue() {
    glSamplerParameteri(unfiltered_.name(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(unfiltered_.name(), GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(unfiltered_.name(), GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(unfiltered_.name(), GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void CardQueue::add(const Card& card, const Viewpoint& view, float lift) {
    const CardFrame& frame = card.frame_;
    const glm::mat4 placement = glm::translate(hung_for(frame, view.eye), up * lift);
    const glm::mat4 to_clip = view.to_clip * placement;
    if (!Frustum(to_clip).may_see({Vec3(frame.low, 0), Vec3(frame.high, 0)})) return;

    // A fixed card is long, so its distance is its plane's.
    const Vec3 to_eye = view.eye - Vec3(placement[3]);
    const float distance = std::abs(dot(to_eye, Vec3(placement[2])));
    const float pixels_wide = (frame.high.x - frame.low.x) / (distance * view.pixel_angle);
    const auto texels_a_pixel = [&](const Card::Size* size) {
        return static_cast<float>(size->texture.size().x) / pixels_wide;
    };
    constexpr float least_unfiltered = 0.9F;
    const Card::Size* size = card.sizes_.data();
    while (size != &card.sizes_.back() && texels_a_pixel(size + 1) >= least_unfiltered) ++size;
    showings_.push_back({size, to_clip, distance, texels_a_pixel(size) < least_unfiltered});
}

void CardQueue::draw(const Showing& showing, IndexRange range, const Brushes& brushes) const {
    if (range.count == 0) return;
    brushes.use_textured(showing.to_clip);
    showing.size->texture.bind();
    glBindSampler(0, showing.enlarged ? 0 : unfiltered_.name());
    showing.size->mesh.draw(range);
    glBindSampler(0, 0);
}

void CardQueue::draw_solid(const Brushes& brushes) {
    std::ranges::sort(showings_, {}, &Showing::distance);
    for (const Showing& showing : showings_) draw(showing, showing.size->solid, brushes);
}

void CardQueue::draw_edges(const Brushes& brushes) const {
    std::for_each(showings_.rbegin(), showings_.rend(),
                  [&](const Showing& showing) { draw(showing, showing.size->edge, brushes); });
}

}  // namespace recess::gfx
