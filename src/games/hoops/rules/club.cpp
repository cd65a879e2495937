#include "games/hoops/rules/club.hpp"

namespace recess::hoops {

static void describe(schema::Table<Style>& t) {
    t.add("range", &Style::range, {.min = -1, .max = 1});
    t.add("passing", &Style::passing, {.min = -1, .max = 1});
    t.add("haste", &Style::haste, {.min = -1, .max = 1});
    t.add("cutting", &Style::cutting, {.min = -1, .max = 1});
    t.add("pressure", &Style::pressure, {.min = -1, .max = 1});
    t.add("blocking", &Style::blocking, {.min = -1, .max = 1});
}

static void describe(schema::Names<JerseyPattern>& names) {
    for (std::size_t i = 0; i < jersey_pattern_names.size(); ++i)
        names.add(jersey_pattern_names[i], static_cast<JerseyPattern>(i));
}

static void describe(schema::Table<Jersey>& t) {
    t.add("cloth", &Jersey::cloth, {.min = 0, .max = 0xFFFFFF});
    t.add("second", &Jersey::second, {.min = 0, .max = 0xFFFFFF});
    t.add("trim", &Jersey::trim, {.min = 0, .max = 0xFFFFFF});
    t.add("pattern", &Jersey::pattern);
}

static void describe(schema::Names<Shape>& names) {
    for (std::size_t i = 0; i < shape_names.size(); ++i) names.add(shape_names[i], static_cast<Shape>(i));
}

static void describe(schema::Table<CrestLayer>& t) {
    t.add("shape", &CrestLayer::shape);
    t.add("colour", &CrestLayer::colour, {.min = 0, .max = 0xFFFFFF});
    t.add("size", &CrestLayer::size, {.min = 10, .max = 150});
    t.add("x", &CrestLayer::x, {.min = -100, .max = 100});
    t.add("y", &CrestLayer::y, {.min = -100, .max = 100});
    t.add("turn_deg", &CrestLayer::turn_deg, {.min = -180, .max = 180});
}

static void describe(schema::Table<Crest>& t) {
    t.add("layers", &Crest::layers);
    t.add("picture", &Crest::picture);
}

void describe(schema::Table<Club>& table) {
    table.add("town", &Club::town);
    table.add("name", &Club::name);
    table.add("jersey", &Club::jersey);
    table.add("crest", &Club::crest);
    table.add("style", &Club::style);
}

}  // namespace recess::hoops
