#include "app/courts/editor/palette.hpp"

#include <memory>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/view/arena/machines/machine_models.hpp"
#include "games/hoops/view/arena/props.hpp"
#include "gfx/bake/studio.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/gl/state.hpp"

namespace recess::app {
namespace {

/// Takes square pictures of models, from above and a little to one side.
class PieceBooth {
public:
    ui::Picture shoot(const gfx::Model& model, float elevation) {
        constexpr float pixels = 128;
        constexpr float far_m = 60;
        const gfx::LitModel lit = gfx::VertexLight{{.to_sun = {-0.2F, 0.7F, 0.686F}}}.bake(model);
        const glm::mat4 view = glm::lookAt(look_direction(radians(28), elevation) * (far_m / 2), Vec3(0), up);
        gfx::Bounds seen;
        for (const gfx::ColorVertex& vertex : lit.faces.vertices)
            seen.include(Vec3(view * glm::vec4(vertex.position, 1)));
        // Whole, a post would be a hairline, so only its top is in the picture.
        const bool is_post = seen.half().y > 3.5F * seen.half().x;
        const float reach = is_post ? 1.3F * seen.half().x : std::max(seen.half().x, seen.half().y);
        const Vec3 middle = seen.center() + up * (is_post ? seen.half().y - reach : 0);
        const float half = 1.04F * reach;
        const glm::mat4 to_clip =
            glm::ortho(middle.x - half, middle.x + half, middle.y - half, middle.y + half, 0.0F, far_m) *
            view;
        const gfx::Prop prop(lit);
        const auto draw = [&](const glm::mat4& /*to_card*/) {
            gfx::set_pass(gfx::Pass::two_sided);
            brushes_.use_colored(to_clip);
            prop.faces.draw();
        };
        return std::make_shared<const gfx::Image>(
            studio_.shoot({.high = {1, 1}}, gfx::z_axis, pixels, draw).image);
    }

private:
    gfx::Brushes brushes_;
    gfx::Studio studio_;
};

gfx::Model model_of(void (*add)(const gfx::Modeller&)) {
    gfx::Model model;
    add(gfx::Modeller(model));
    return model;
}

gfx::Model model_trampoline() {
    gfx::Model model;
    hoops::add_trampoline_mat(gfx::Modeller(model));
    for (gfx::ModelVertex& vertex : model.vertices) vertex.position.y *= 0.2F;
    hoops::add_trampoline_frame(gfx::Modeller(model), 1);
    return model;
}

void add_shut_trapdoor(const gfx::Modeller& floor) {
    hoops::add_pit(floor, 2, 0.02F);
    for (const float yaw : {0.0F, pi})
        hoops::add_hatch_leaf(floor.at({}, yaw).at({-1, 2 * hoops::hatch_level, 0}));
}

void add_raised_cannon(const gfx::Modeller& floor) {
    hoops::add_cannon_mount(floor);
    hoops::add_cannon_barrel(floor.at(up * hoops::cannon_height).turned(gfx::z_axis, radians(50)));
}

}  // namespace

PiecePalette::PiecePalette() {
    PieceBooth booth;
    items_ = {{Piece::Kind::trampoline, "Trampoline", {}, booth.shoot(model_trampoline(), radians(42))},
              {Piece::Kind::trapdoor, "Trapdoor", {}, booth.shoot(model_of(add_shut_trapdoor), radians(48))},
              {Piece::Kind::cannon, "Cannon", {}, booth.shoot(model_of(add_raised_cannon), radians(16))}};
    for (const hoops::StockProp& prop : hoops::stock_prop_models())
        items_.push_back(
            {Piece::Kind::prop, prop.title, prop.name, booth.shoot(model_of(prop.add), radians(16))});
}

const PiecePalette::Item* PiecePalette::lay_out(ui::Menu& menu, ui::Form& form, ui::Canvas& canvas) const {
    constexpr std::size_t hazards = 3;
    constexpr std::size_t props_a_row = 4;
    const Item* pressed = nullptr;
    for (std::size_t first = 0; first < items_.size();) {
        const std::size_t count = first == 0 ? hazards : props_a_row;
        const ui::Rect row = form.row(first == 0 ? 92 : 80);
        for (std::size_t i = 0; i < count && first + i < items_.size(); ++i) {
            const Item& item = items_[first + i];
            const ui::Rect tile = ui::column(row, i, count);
            if (menu.tile(tile, item.title)) pressed = &item;
            canvas.disc(tile.centre() - Vec2{0, 9}, tile.height / 2 - 13, ui::faded(ui::theme::paper, 0.2F));
            canvas.picture(ui::Rect::around(tile.centre() - Vec2{0, 9}, Vec2(tile.height - 26)), 0,
                           item.picture);
            canvas.text(item.title, tile.at(0.5F, 1) - Vec2{0, 12},
                        {.font = ui::Font::strong,
                         .size = 13,
                         .align = ui::Align::centre,
                         .max_width = tile.width - 4});
        }
        first += count;
    }
    return pressed;
}

}  // namespace recess::app
