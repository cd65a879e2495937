#pragma once

#include <vector>

#include "gfx/bake/scene.hpp"
#include "gfx/bake/studio.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/draw/heavens.hpp"

namespace recess::gfx {

struct LitBulk {
    Mount mount = Mount::turning;
    LitModel model;
};

/// Turns a scene's bulk into cards, and then its skyline, clouds and sky into a ring of panels. It needs a
/// current OpenGL context, and works a piece at a time.
class CardMaker {
public:
    /// The scene must outlast it.
    CardMaker(const Scene& scene, std::vector<LitBulk> bulk);

    /// Does the next piece. Returns whether there are more.
    bool add_next(std::vector<CardPicture>& cards);

private:
    CardPicture card_of(const LitBulk& bulk);
    void add_horizon_panel(int panel, std::vector<CardPicture>& cards);
    void draw(const Prop& prop, const glm::mat4& to_clip) const;

    const Scene& scene_;
    std::vector<LitBulk> bulk_;
    std::size_t next_ = 0;
    std::vector<Prop> skyline_;
    Heavens heavens_;
    Brushes brushes_;
    Studio studio_;
};

}  // namespace recess::gfx
