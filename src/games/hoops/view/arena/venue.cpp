#include "games/hoops/view/arena/venue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "games/hoops/view/arena/basket_model.hpp"
#include "games/hoops/view/arena/moon/moon.hpp"
#include "games/hoops/view/arena/park/park.hpp"
#include "games/hoops/view/arena/props.hpp"
#include "games/hoops/view/arena/rooftop/rooftop.hpp"
#include "gfx/bake/cached_bake.hpp"

namespace recess::hoops {
namespace {

std::vector<gfx::Model> model_props(const Court& court, gfx::Quality quality) {
    std::vector<gfx::Model> models;
    for (const PlacedProp& prop : court.props)
        std::ranges::move(model_prop(prop, gfx::detail_for(quality)), std::back_inserter(models));
    return models;
}

gfx::Scene model_scenery(const Court& court, gfx::Quality quality, Livery livery) {
    switch (court.scenery) {
        case Scenery::rooftop: return model_rooftop(court, quality, livery);
        case Scenery::moon: return model_moon(court, quality, livery);
        case Scenery::park: break;
    }
    return model_park(court, quality, livery);
}

/// Stands for all that the picture depends on, so that a modder's every edit shows at the next start.
std::string fingerprint(const Court& court, const std::vector<gfx::Model>& props) {
    gfx::Blob blob(venue_key(court));
    for (const gfx::Model& model : props) {
        for (const gfx::ModelVertex& vertex : model.vertices) {
            blob.put(std::array{vertex.position, vertex.normal, vertex.paint.color, Vec3(vertex.paint.glow)});
        }
        blob.put(model.uvs);
        blob.put(model.texture.cells);
    }
    return gfx::digest(blob.bytes());
}

/// Players' courts take turns in one place a scenery, and so neither pile up nor push out the shipped ones.
/// Party rules take baskets out of the scenery, and each such bake has its own place too.
std::string place_in_cache(const Court& court, gfx::Quality quality) {
    constexpr std::array<std::string_view, 3> shipped{"Park", "Rooftop", "Moon"};
    const auto scenery = static_cast<std::size_t>(court.scenery);
    const std::string name = fmt::format("court-{}-{}", scenery, static_cast<int>(quality));
    if (court.name.view() != shipped.at(scenery)) return name + "-own";
    return fmt::format("{}-{}{:d}{:d}", name, court.hoops.size(), stands_still(court, 0),
                       stands_still(court, 1));
}

}  // namespace

gfx::BakedScene baked_venue(const Court& court, gfx::Quality quality, Livery livery) {
    const std::vector<gfx::Model> props = model_props(court, quality);
    const gfx::Cache cache = gfx::Cache().depending_on(fingerprint(court, props));
    return gfx::cached_bake(
        cache, place_in_cache(court, quality) + (livery == Livery::neutral ? "-neutral" : ""), [&] {
            gfx::Scene scene = model_scenery(court, quality, livery);
            scene.props.insert(scene.props.end(), props.begin(), props.end());
            return scene;
        });
}

gfx::Scene draft_venue(const Court& court, gfx::Quality quality) {
    Court bare = court;
    // The sceneries leave out a basket that slides.
    for (PlacedHoop& hoop : bare.hoops) hoop.travel = 1;
    gfx::Scene scene = model_scenery(bare, quality, Livery::stock);
    scene.unseen = model_props(court, quality);
    for (const int end : {0, 1}) {
        if (stands_still(court, end)) add_backstop(gfx::Modeller(scene.unseen.emplace_back()), court, end);
    }
    return scene;
}

std::string venue_key(const Court& court) {
    gfx::Blob blob;
    blob.put(court.scenery);
    blob.put(court.light);
    blob.put(court.lines);
    blob.put(court.cage);
    blob.put(court.basket);
    blob.put(court.props);
    blob.put(court.hoops.size());
    for (const PlacedHoop& hoop : court.hoops) blob.put(hoop.travel == 0 ? Vec2(1, hoop.shift) : Vec2(0));
    return blob.bytes();
}

}  // namespace recess::hoops
