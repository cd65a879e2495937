#include "gfx/people/people.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <utility>
#include <vector>

#include "gfx/gl/mesh.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/gl/texture.hpp"
#include "gfx/people/model/body.hpp"
#include "gfx/people/paint.hpp"
#include "gfx/people/skin/palette.hpp"
#include "gfx/people/visibility.hpp"
#include "gfx/people/wardrobe.hpp"

namespace recess::gfx {
namespace people {
namespace {

/// What is drawn first spares the pixels that it hides, and a face's are the dearest.
constexpr std::array<Material, material_count> outermost_first{
    Material::hair, Material::knit,   Material::plain, Material::face,
    Material::top,  Material::bottom, Material::shoe};

/// Onlookers stay behind the fence, and only a shadow map shows a hull's detail.
Detail detail_for(const Outfit& outfit, Quality quality) {
    const bool portrayed = quality == Quality::high && is_sporting(outfit.kit.cut);
    return portrayed ? Detail{portrait, 3000} : Detail{close, 480};
}

void add_contact_spots(const skeleton::Pose& pose, Shadows& shadows) {
    const auto add = [&](const Vec3& position, float radius, float strength) {
        if (strength > 0) shadows.spots.push_back({flat(position), radius, strength});
    };
    const Vec3& hips = pose[skeleton::pelvis].position;
    add(hips, 0.62F, 0.5F * ramp(3.2F, 0.9F, hips.y));
    for (const skeleton::Bone foot : {skeleton::left_foot, skeleton::right_foot}) {
        const Vec3 sole = pose[foot].position + pose[foot].rotation * Vec3{0, -skeleton::ankle_height, 0.08F};
        add(sole, 0.27F, 0.6F * ramp(0.3F, 0.02F, sole.y));
    }
}

}  // namespace

struct Body {
    Outfit outfit;
    skeleton::Rig rig;
    Mesh mesh;
    Texture emblem;
    std::vector<Section> sections;
    Hull hull;
    Level finest;

    Body(const Outfit& worn, BodyMesh built)
        : outfit(worn),
          rig(modelling_rig(worn.look.build.proportions())),
          mesh({Attribute::float3, Attribute::float3, Attribute::snorm4, Attribute::byte4, Attribute::unorm4},
               built.vertices, built.indices),
          emblem(paint_emblem(worn), Filter::mipmap),
          sections(std::move(built.sections)),
          hull(std::move(built.hull)),
          finest(sections.front().level) {}
};

/// A figure that the camera sees some of.
struct Sighting {
    const Figure* figure = nullptr;
    const Body* body = nullptr;
    float distance = 0;
    Visibility visibility;
    Palette palette;

    /// With `program`, which is the material's and in use.
    void draw(Material material, const Program& program) const {
        bool posed = false;
        for (const Section& section : body->sections) {
            if (section.material != material || visibility[static_cast<int>(section.region)] != section.level)
                continue;
            if (!std::exchange(posed, true)) {
                program.set("palette", palette.rows);
                program.set("cloth_sway", figure->cloth_sway);
                program.set("glow", figure->glow);
            }
            if (material == Material::top) body->emblem.bind();
            set_paint(program, section, body->outfit, figure->face);
            body->mesh.draw({section.first, section.count});
        }
    }
};

}  // namespace people

struct People::Parts {
    Quality quality{};
    std::vector<Program> programs;  ///< By material.
    std::vector<people::Body> bodies;
    std::vector<people::Sighting> sightings;  ///< Kept only for its memory.
};

void prepare_body(const Outfit& outfit, Quality quality) {
    people::cached_body({}, people::Shape(outfit), people::detail_for(outfit, quality));
}

People::People(std::span<const Outfit> outfits, Quality quality)
    : parts_(std::make_unique<Parts>(Parts{quality})) {
    using namespace people;
    const Cache cache;
    std::vector<std::future<BodyMesh>> meshes;
    for (const Outfit& outfit : outfits) {
        meshes.push_back(
            std::async(std::launch::async, cached_body, cache, Shape(outfit), detail_for(outfit, quality)));
    }
    for (int material = 0; material < material_count; ++material) {
        parts_->programs.push_back(make_program(static_cast<Material>(material), quality));
    }
    for (std::size_t i = 0; i < outfits.size(); ++i) parts_->bodies.emplace_back(outfits[i], meshes[i].get());
}

People::People(People&& other) noexcept = default;
People& People::operator=(People&& other) noexcept = default;
People::~People() = default;

int People::add(const Outfit& outfit) {
    using namespace people;
    parts_->bodies.emplace_back(outfit, cached_body({}, Shape(outfit), detail_for(outfit, parts_->quality)));
    return static_cast<int>(parts_->bodies.size()) - 1;
}

void People::cast_shadows(std::span<const Figure> figures, Shadows& shadows) const {
    for (const Figure& figure : figures) {
        const people::Body& body = parts_->bodies.at(figure.body);
        const people::Palette palette = people::make_palette(body.rig, figure);
        const auto first = static_cast<std::uint32_t>(shadows.vertices.size());
        for (std::size_t i = 0; i < body.hull.points.size(); ++i) {
            shadows.vertices.push_back(palette.move(body.hull.influences[i], body.hull.points[i]));
        }
        for (const std::uint32_t index : body.hull.indices) shadows.indices.push_back(first + index);
        people::add_contact_spots(figure.pose, shadows);
    }
}

void People::draw(std::span<const Figure> figures, const Camera& camera) const {
    using namespace people;
    const Viewpoint viewpoint(camera, parts_->quality);
    std::vector<Sighting>& sightings = parts_->sightings;
    sightings.clear();
    for (const Figure& figure : figures) {
        const Body& body = parts_->bodies.at(figure.body);
        const Visibility visibility = viewpoint.visibility_of(figure, body.finest);
        if (visibility == Visibility{}) continue;
        const float distance = length(figure.pose[skeleton::head].position - camera.position);
        sightings.push_back({&figure, &body, distance, visibility, make_palette(body.rig, figure)});
        if (figure.first_person) retract_neck(body.rig, sightings.back().palette);
    }
    std::ranges::sort(sightings, {}, &Sighting::distance);

    set_pass(Pass::opaque);
    for (const Material material : outermost_first) {
        const Program& program = parts_->programs[static_cast<std::size_t>(material)];
        program.use();
        for (const Sighting& sighting : sightings) sighting.draw(material, program);
    }
}

}  // namespace recess::gfx
