#include "ui/painter.hpp"

#include <array>
#include <map>

#include "gfx/gl/mesh.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/gl/texture.hpp"

namespace recess::ui {

/// The driver's copy of an atlas.
class AtlasTexture {
public:
    /// To texture unit 0, after sending the shelves that have changed.
    void bind(const Atlas& atlas) {
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture_.name());
        if (atlas.height() != height_) {
            height_ = atlas.height();
            glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, Atlas::width, height_, 0, GL_RED, GL_UNSIGNED_BYTE,
                         atlas.texels().data());
            for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
                glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
            }
            for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
                glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
            }
            constexpr std::array<GLint, 4> coverage{GL_RED, GL_RED, GL_RED, GL_RED};
            glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, coverage.data());
        } else {
            for (const Atlas::Shelf& shelf : atlas.shelves()) {
                if (shelf.revision <= revision_) continue;
                glTexSubImage2D(GL_TEXTURE_2D, 0, 0, shelf.top, Atlas::width, shelf.height, GL_RED,
                                GL_UNSIGNED_BYTE, &atlas.texels()[shelf.top * Atlas::width]);
            }
        }
        revision_ = atlas.revision();
    }

private:
    gfx::Handle<gfx::TextureKind> texture_ = gfx::Handle<gfx::TextureKind>::create();
    int height_ = 0;
    std::uint64_t revision_ = 0;
};

struct Painter::Objects {
    gfx::Program program{"canvas.glsl"};
    gfx::Mesh mesh{{gfx::Attribute::float2, gfx::Attribute::float2, gfx::Attribute::unorm4}};
    AtlasTexture atlas;
    std::map<std::weak_ptr<const gfx::Image>, gfx::Texture, std::owner_less<>> pictures;

    /// Returns the size of what it bound.
    Vec2 bind(const Canvas& canvas, const Picture& picture) {
        if (!picture) {
            atlas.bind(canvas.atlas());
            return Vec2(Atlas::width, canvas.atlas().height());
        }
        pictures.try_emplace(picture, *picture).first->second.bind();
        return picture->size;
    }
};

Painter::Painter() : objects_(std::make_unique<Objects>()) {}

Painter::~Painter() = default;

void Painter::draw(const Canvas& canvas) {
    const DrawList& list = canvas.draw_list();
    if (list.indices().empty()) return;
    std::erase_if(objects_->pictures, [](const auto& entry) { return entry.first.expired(); });
    objects_->mesh.stream(list.vertices(), list.indices());
    objects_->program.use();
    objects_->program.set("picture_size", Vec2(list.pixels()));

    gfx::set_pass(gfx::Pass::overlay);
    glViewport(0, 0, list.pixels().x, list.pixels().y);
    glEnable(GL_SCISSOR_TEST);
    for (const Batch& batch : list.batches()) {
        if (batch.count == 0) continue;
        objects_->program.set("atlas_size", objects_->bind(canvas, batch.picture));
        const glm::ivec2 size = batch.clip.high - batch.clip.low;
        glScissor(batch.clip.low.x, list.pixels().y - batch.clip.high.y, size.x, size.y);
        objects_->mesh.draw({static_cast<std::size_t>(batch.first), static_cast<std::size_t>(batch.count)});
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace recess::ui
