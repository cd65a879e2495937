#include "gfx/people/paint.hpp"

#include <fmt/core.h>

#include <array>
#include <string>

#include "gfx/color.hpp"
#include "gfx/image/painter.hpp"

namespace recess::gfx::people {
namespace {

constexpr float one_if(bool condition) {
    return condition ? 1.0F : 0.0F;
}

Vec3 color_of(Dye dye, const Outfit& outfit) {
    constexpr std::uint32_t gold = 0xFFD166;
    const std::array by_dye{outfit.look.skin, outfit.kit.dark, outfit.kit.trim, outfit.look.headwear_color,
                            gold};
    return rgb(by_dye[static_cast<int>(dye)]);
}

void set_face(const Program& program, const Look& look, const Face& face) {
    program.set("skin", rgb(look.skin));
    program.set("iris", rgb(look.iris));
    program.set("hair", rgb(look.hair));
    program.set("eye_scale", Vec2(look.eyes.width, look.eyes.height));
    program.set("eye_slant", look.eyes.slant);
    program.set("eye_hood", look.eyes.hood);
    program.set("iris_scale", look.eyes.iris);
    program.set("brow_scale", look.eyes.brow);
    program.set("glasses", glm::vec4(rgb(look.headwear_color), one_if(look.glasses)));
    program.set("lashes", look.build.feminine);
    program.set("freckles", one_if(look.freckles));
    program.set("nose", look.build.nose);
    program.set("gaze", face.gaze);
    program.set("lids", face.lids);
    program.set("brow_raise", face.brow_raise);
    program.set("brow_frown", face.brow_frown);
    program.set("smile", face.smile);
    program.set("mouth_open", face.mouth_open);
}

void set_cloth(const Program& program, const Kit& kit, std::uint32_t cloth) {
    program.set("cloth", rgb(cloth));
    program.set("dark", rgb(kit.dark));
    program.set("trim", rgb(kit.trim));
    program.set("untrimmed", one_if(!is_sporting(kit.cut)));
}

}  // namespace

Program make_program(Material material, Quality quality) {
    constexpr std::array<const char*, material_count> names{"PLAIN", "KNIT",   "FACE", "HAIR",
                                                            "TOP",   "BOTTOM", "SHOE"};
    Program program("people.glsl", {names[static_cast<int>(material)], quality_define(quality),
                                    fmt::format("JOINT_COUNT {}", joint::count),
                                    fmt::format("HEAD_JOINT {}", static_cast<int>(joint::head))});
    program.set("neck_hole", glm::vec4(neck_hole.center, neck_hole.radii));
    program.set("neck_hole_back_depth", neck_hole_back_depth);
    program.set("arm_hole", glm::vec4(arm_hole.center, arm_hole.radii));
    return program;
}

Image paint_emblem(const Outfit& outfit) {
    constexpr Pixel blank{0, 0, 0, 255};
    if (outfit.kit.cut != Cut::vest_and_shorts) return Image({1, 1}, blank);
    constexpr glm::vec4 outline{0, 1, 0, 1};
    constexpr glm::vec4 letters{1, 1, 0, 1};
    Image image({256, 256}, blank);
    Painter painter(image);
    const std::string number = std::to_string(outfit.look.number);
    painter.text(number, {128, 136}, {.size = 160, .tracking = 2, .outline = 8}, outline);
    painter.text(number, {128, 136}, {.size = 160, .tracking = 2}, letters);
    const float fit = 6 / std::max(static_cast<float>(outfit.kit.name.size()), 6.0F);
    painter.text(outfit.kit.name, {128, 44}, {.size = 46 * fit, .tracking = 4 * fit}, letters);
    return image;
}

void set_paint(const Program& program, const Section& section, const Outfit& outfit, const Face& face) {
    const auto& [look, kit] = outfit;
    switch (section.material) {
        case Material::plain:
            program.set("dye", color_of(section.dye, outfit));
            program.set("warmth", one_if(section.dye == Dye::skin));
            break;
        case Material::knit:
            program.set("skin", rgb(look.skin));
            program.set("dye", color_of(section.dye, outfit));
            program.set("stripe", rgb(kit.top));
            break;
        case Material::face: set_face(program, look, face); break;
        case Material::hair:
            program.set("hair", rgb(look.hair));
            program.set("mouth_open", look.beard ? face.mouth_open : 0);
            break;
        case Material::top:
            set_cloth(program, kit, kit.top);
            program.set(
                "pattern",
                glm::vec4(one_if(kit.pattern == Pattern::waves), one_if(kit.pattern == Pattern::flames),
                          one_if(kit.pattern == Pattern::hoops), one_if(kit.pattern == Pattern::lapels)));
            program.set(
                "blazon",
                glm::vec4(one_if(kit.pattern == Pattern::stripes), one_if(kit.pattern == Pattern::sash),
                          one_if(kit.pattern == Pattern::chevron), one_if(kit.pattern == Pattern::halves)));
            break;
        case Material::bottom:
            set_cloth(program, kit, kit.bottom);
            program.set("hem_radius", 0.82F * hem_radius(look.build, kit.cut));
            break;
        case Material::shoe:
            program.set("canvas", rgb(look.shoes));
            program.set("trim", rgb(look.shoe_trim));
            break;
    }
}

}  // namespace recess::gfx::people
