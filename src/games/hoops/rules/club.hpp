#pragma once

// A team with a name, a look and a way of playing of its own. It travels in the Setup, so a replay shows it.
// No rule reads it: views draw it, and bots take their style from it.

#include <array>
#include <cstdint>
#include <string_view>

#include <schema/list.hpp>
#include <schema/schema.hpp>
#include <schema/text.hpp>

namespace recess::hoops {

/// What a team's bots would rather do, each from −1 to 1. With all at 0 they are the plain bots. It changes
/// their choices, never their skill.
struct Style {
    float range = 0;     ///< From attacking the ring to shooting threes.
    float passing = 0;   ///< From going it alone to moving the ball.
    float haste = 0;     ///< From using the whole shot clock to taking the first shot.
    float cutting = 0;   ///< How often they run to the ring for a lob.
    float pressure = 0;  ///< From sagging off to lunging for the ball.
    float blocking = 0;  ///< How readily they jump at a shooter.
};

enum class JerseyPattern : std::uint8_t { plain, waves, flames, hoops, stripes, sash, chevron, halves };

inline constexpr std::array<std::string_view, 8> jersey_pattern_names{
    "plain", "waves", "flames", "hoops", "stripes", "sash", "chevron", "halves"};

/// Colours are 0xRRGGBB.
struct Jersey {
    std::uint32_t cloth = 0x2D7FF9;
    std::uint32_t second = 0x16296B;  ///< Of the pattern.
    std::uint32_t trim = 0xFFF8EC;    ///< Of hems and lettering.
    JerseyPattern pattern = JerseyPattern::plain;
};

enum class Shape : std::uint8_t {
    shield,
    disc,
    diamond,
    hexagon,
    ring,
    band,
    chevron,
    star,
    ball,
    bolt,
    flame,
    waves,
    crown,
    wings,
    paw,
    fox,
    owl,
    bull,
    peaks,
    comet,
    target,
    tower,
    bee,
    moon,
};

inline constexpr std::array<std::string_view, 24> shape_names{
    "shield", "disc", "diamond", "hexagon", "ring",   "band",  "chevron", "star",
    "ball",   "bolt", "flame",   "waves",   "crown",  "wings", "paw",     "fox",
    "owl",    "bull", "peaks",   "comet",   "target", "tower", "bee",     "moon"};

/// Sizes and places are in hundredths of the crest's half width, from its middle, with y down.
struct CrestLayer {
    Shape shape = Shape::shield;
    std::uint32_t colour = 0xFFF8EC;
    int size = 100;
    int x = 0;
    int y = 0;
    int turn_deg = 0;
};

inline constexpr int max_crest_layers = 5;
inline constexpr int crest_picture_side = 96;

/// A picture if there is one, and otherwise layers from the back. The first layer's edge cuts the others.
struct Crest {
    schema::List<CrestLayer, max_crest_layers> layers;
    /// Row by row, with four bits each of red, green, blue and opacity, from the top bit down.
    schema::List<std::uint16_t, std::size_t{crest_picture_side} * crest_picture_side> picture;
};

struct Club {
    schema::Text<24> town;
    schema::Text<24> name;
    Jersey jersey;
    Crest crest;
    Style style;
};

void describe(schema::Table<Club>& table);

}  // namespace recess::hoops
