#pragma once

#include <vector>

#include "gfx/draw/card.hpp"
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
    std::vector<LitModel> props;
    std::vector<CardPicture> cards;
    std::vector<NettingPanel> netting;
};

/// Draws all of a scene that stands still. What moves and is opaque is best drawn before it, and what moves
/// and is blended must be drawn after.
class Set {
public:
    Set(BakedScene scene, Quality quality);

    /// Adds a card to the next `draw` alone.
    void show(const Card& card, const Viewpoint& view, float lift) { queue_.add(card, view, lift); }

    /// Leaves the blended pass set.
    void draw(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s);

private:
    void choose_what_shows(const Viewpoint& view, bool enclosed);
    void draw_opaque(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows, float time_s);
    void draw_blended(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows);

    Ground ground_;
    Heavens heavens_;
    Netting netting_;
    Bounds enclosure_;
    bool has_horizon_;
    std::vector<HungPainting> murals_;
    std::vector<Prop> props_;
    std::vector<Card> cards_;
    std::vector<const Prop*> showing_;  ///< The nearest first.
    CardQueue queue_;
};

}  // namespace recess::gfx
