#include "games/hoops/view/arena/venue.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/props.hpp"
#include "games/hoops/view/arena/park/park.hpp"
#include "games/hoops/view/arena/rooftop/rooftop.hpp"
#include "gfx/bake/cached_bake.hpp"
#include "gfx/model/obj.hpp"

namespace recess::hoops {
namespace {

std::vector<gfx::Model> load_props(const Court& court) {
    std::vector<gfx::Model> models;
    for (const PlacedProp& prop : court.props) {
        const glm::mat4 stand =
            glm::rotate(glm::translate(glm::mat4(1), prop.position), radians(prop.turn), up);
        try {
            for (gfx::Model& model :
                 gfx::load_obj(find_prop(prop.file.view()), glm::scale(stand, Vec3(prop.scale)))) {
                models.push_back(std::move(model));
            }
        } catch (const Error& error) {
            fmt::print(stderr, "recess: a prop is left out: {}\n", error.what());
        }
    }
    return models;
}

/// Stands for all that the picture depends on, so that a modder's every edit shows at the next start.
std::string fingerprint(const Court& court, const std::vector<gfx::Model>& props) {
    gfx::Blob blob;
    blob.put(court.lines);
    blob.put(court.cage);
    blob.put(court.basket);
    for (const gfx::Model& model : props) {
        for (const gfx::ModelVertex& vertex : model.vertices) {
            blob.put(std::array{vertex.position, vertex.normal, vertex.paint.color, Vec3(vertex.paint.glow)});
        }
        blob.put(model.uvs);
        blob.put(model.texture.cells);
    }
    return gfx::digest(blob.bytes());
}

}  // namespace

gfx::BakedScene baked_venue(const Court& court, gfx::Quality quality) {
    const std::vector<gfx::Model> props = load_props(court);
    const std::string name =
        fmt::format("court-{}-{}", static_cast<int>(court.scenery), static_cast<int>(quality));
    return gfx::cached_bake(gfx::Cache().depending_on(fingerprint(court, props)), name, [&] {
        gfx::Scene scene =
            court.scenery == Scenery::rooftop ? model_rooftop(court, quality) : model_park(court, quality);
        scene.props.insert(scene.props.end(), props.begin(), props.end());
        return scene;
    });
}

}  // namespace recess::hoops
