#pragma once

#include <vector>

#include "gfx/draw/card.hpp"
#include "gfx/draw/flags.hpp"
#include "gfx/draw/glare.hpp"
#include "gfx/draw/ground.hpp"
#include "gfx/draw/heavens.hpp"
#include "gfx/draw/netting.hpp"
#include "gfx/draw/prop.hpp"
#include "gfx/stage/stage.hpp"

namespace recess::gfx {

/// A scene with its light baked in: plain data, ready to be cached or drawn.
struct BakedScene {
    Light light;
    Sky sky;
    Bounds enclosure;
    ShadeMap shade;
    LitGround ground;
    Markings markings;
    std::vector<Painting> murals;
    std::vector<Painting> clouds;
    std::vector<Painting> signs;
    std::vector<LitModel> props;
    std::vector<CardPicture> cards;
    std::vector<NettingPanel> netting;
    std::vector<Lamp> lamps;
    std::vector<Flag> flags;
};

/// Draws all of a scene that stands still. What moves and is opaque is best drawn before it.
class Set {
public:
    Set(BakedScene scene, Quality quality);

    /// The ground, all that is solid, and the sky. Leaves the blended pass set.
    void draw_backdrop(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s);

    /// What is seen through: signs, netting, wires and the glare of lamps.
    void draw_veils(const Brushes& brushes, const Viewpoint& view);

private:
    void choose_what_shows(const Viewpoint& view, bool enclosed);
    void draw_opaque(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s);

    Ground ground_;
    Heavens heavens_;
    Netting netting_;
    Glare glare_;
    Flags flags_;
    Bounds enclosure_;
    bool has_horizon_;
    std::vector<HungPainting> murals_;
    std::vector<HungPainting> signs_;
    std::vector<Prop> props_;
    std::vector<Card> cards_;
    std::vector<const Prop*> showing_;  ///< The nearest first.
    CardQueue queue_;
};

}  // namespace recess::gfx
